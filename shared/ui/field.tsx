import { clsx } from 'clsx';
import { createContext, use, useId, type ReactNode } from 'react';
import styles from './field.module.css';

export interface FieldNotes {
  hint?: ReactNode;
  error?: string;
}

export interface FieldProps extends FieldNotes {
  label: ReactNode;
  /** Says so beside the label. Fields are otherwise taken to be required. */
  optional?: boolean;
  className?: string;
}

/** The attributes that tie a control to the notes that `Notes` draws for the same id. */
export function describedBy(id: string, { hint, error }: FieldNotes) {
  return {
    'aria-describedby': clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined,
    'aria-invalid': error ? true : undefined,
  };
}

export function Notes({ id, hint, error }: FieldNotes & { id: string }) {
  return (
    <>
      {error && (
        <p id={`${id}-error`} className={styles.error}>
          {error}
        </p>
      )}
      {hint && (
        <div id={`${id}-hint`} className={styles.hint}>
          {hint}
        </div>
      )}
    </>
  );
}

const ControlContext = createContext<Partial<ReturnType<typeof describedBy> & { id: string }>>({});

export const useFieldControl = () => use(ControlContext);

export function Field({
  label,
  optional,
  className,
  children,
  ...notes
}: FieldProps & { children: ReactNode }) {
  const id = useId();
  return (
    <div className={clsx(styles.field, className)}>
      <div>
        <label htmlFor={id} className={styles.label}>
          {label}
        </label>
        {optional && <span className={styles.hint}> (optional)</span>}
      </div>
      <ControlContext value={{ id, ...describedBy(id, notes) }}>{children}</ControlContext>
      <Notes id={id} {...notes} />
    </div>
  );
}

export function Fieldset({
  label,
  optional,
  className,
  children,
  ...notes
}: FieldProps & { children: ReactNode }) {
  const id = useId();
  return (
    <fieldset
      data-invalid={notes.error ? '' : undefined}
      aria-describedby={describedBy(id, notes)['aria-describedby']}
      className={clsx(styles.field, className)}
    >
      <legend className={styles.label}>
        {label}
        {optional && <span className={styles.hint}> (optional)</span>}
      </legend>
      {children}
      <Notes id={id} {...notes} />
    </fieldset>
  );
}
