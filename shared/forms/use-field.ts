import { useController } from 'react-hook-form';

export function useField<Value = string>(name: string) {
  const { field, fieldState } = useController({ name });
  return {
    name,
    ref: field.ref,
    value: field.value as Value | null | undefined,
    onBlur: field.onBlur,
    onChange: field.onChange as (value: Value) => void,
    error: fieldState.error?.message,
  };
}
