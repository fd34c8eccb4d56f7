import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './checkbox.module.css';
import { describedBy, Notes, type FieldNotes } from './field';

export interface CheckboxProps extends FieldNotes, ComponentProps<'input'> {
  label: ReactNode;
}

export function Checkbox({ label, hint, error, className, ...rest }: CheckboxProps) {
  const id = useId();
  return (
    <div className={clsx(styles.checkbox, className)}>
      <input type="checkbox" {...describedBy(id, { hint, error })} {...rest} id={id} />
      <label htmlFor={id}>{label}</label>
      <Notes id={id} hint={hint} error={error} />
    </div>
  );
}

export function Switch(props: CheckboxProps) {
  return <Checkbox role="switch" {...props} />;
}
