import type { ComponentProps } from 'react';
import {
  Checkbox,
  Field,
  Input,
  RadioCards,
  Select,
  Textarea,
  type CheckboxProps,
  type FieldProps,
  type InputProps,
  type RadioCardsProps,
} from '../ui';
import { useField } from './use-field';

/** A control's props, less those that the form supplies. */
export type Bound<Props> = Omit<Props, 'name' | 'value' | 'onChange' | 'onBlur' | 'error'> & {
  name: string;
};

export type TextFieldProps = Bound<FieldProps & InputProps>;

export function TextField({ name, label, hint, optional, className, ...rest }: TextFieldProps) {
  const { value, onChange, error, ...field } = useField(name);
  return (
    <Field {...{ label, hint, optional, className, error }}>
      <Input
        {...rest}
        {...field}
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

export function TextareaField({
  name,
  label,
  hint,
  optional,
  className,
  ...rest
}: Bound<FieldProps & ComponentProps<'textarea'>>) {
  const { value, onChange, error, ...field } = useField(name);
  return (
    <Field {...{ label, hint, optional, className, error }}>
      <Textarea
        {...rest}
        {...field}
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

interface SelectFieldProps extends Bound<FieldProps & ComponentProps<'select'>> {
  options: readonly { value: string | number; label: string }[];
  /** A first option, whose value is null. */
  placeholder?: string;
}

export function SelectField({
  name,
  label,
  hint,
  optional,
  className,
  options,
  placeholder,
  ...rest
}: SelectFieldProps) {
  const { value, onChange, error, ...field } = useField<string | number | null>(name);
  const choose = (text: string) =>
    onChange(options.find((option) => String(option.value) === text)?.value ?? null);
  return (
    <Field {...{ label, hint, optional, className, error }}>
      <Select
        {...rest}
        {...field}
        value={value ?? ''}
        onChange={({ target }) => choose(target.value)}
      >
        {placeholder && <option value="">{placeholder}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function CheckboxField({ name, ...rest }: Bound<CheckboxProps>) {
  const { value, onChange, ...field } = useField<boolean>(name);
  return (
    <Checkbox
      {...rest}
      {...field}
      checked={value ?? false}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

export function SwitchField(props: Bound<CheckboxProps>) {
  return <CheckboxField role="switch" {...props} />;
}

export function RadioField({ name, ...rest }: Bound<RadioCardsProps<string | number>>) {
  const { value, onChange, error } = useField<string | number>(name);
  return <RadioCards {...rest} {...{ value, onChange, error }} />;
}
