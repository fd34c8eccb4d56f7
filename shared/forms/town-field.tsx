import { Field, TownInput, type FieldProps } from '../ui';
import type { Bound } from './fields';
import { useField } from './use-field';

export function TownField({ name, ...notes }: Bound<FieldProps>) {
  const { value, error, ...field } = useField(name);
  return (
    <Field {...notes} error={error}>
      <TownInput {...field} value={value ?? ''} />
    </Field>
  );
}
