import type { SyntheticEvent } from 'react';
import { Field, Input } from '../ui';
import type { TextFieldProps } from './fields';
import { useField } from './use-field';

/** Browsers report a date such as 31 February as empty. This makes the schema call it invalid. */
const NOT_A_DATE = 'not a date';

export function DateField({ name, label, hint, optional, className, ...rest }: TextFieldProps) {
  const { value, onChange, error, ...field } = useField(name);
  const read = ({ currentTarget: input }: SyntheticEvent<HTMLInputElement>) =>
    onChange(input.validity.badInput ? NOT_A_DATE : input.value);

  return (
    <Field {...{ label, hint, optional, className, error }}>
      {/* Without a maximum, Chromium lets the year run to six digits. */}
      <Input
        type="date"
        max="9999-12-31"
        {...rest}
        {...field}
        value={value === NOT_A_DATE ? '' : (value ?? '')}
        onChange={read}
        onKeyUp={read}
      />
    </Field>
  );
}
