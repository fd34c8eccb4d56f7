import { clsx } from 'clsx';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { FormProvider, useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import styles from './form.module.css';

const INVALID_CONTROL = '[aria-invalid="true"], fieldset[data-invalid] input';

interface FormProps<Input extends FieldValues, Output> extends Omit<
  ComponentProps<'form'>,
  'onSubmit' | 'ref'
> {
  form: UseFormReturn<Input, unknown, Output>;
  /** Given the schema's output, once it is valid. */
  onSubmit: (values: Output) => unknown;
}

export function Form<Input extends FieldValues, Output>({
  form,
  onSubmit,
  className,
  ...rest
}: FormProps<Input, Output>) {
  const ref = useRef<HTMLFormElement>(null);
  const { submitCount } = useFormState({ control: form.control });

  useEffect(() => {
    if (submitCount > 0) ref.current?.querySelector<HTMLElement>(INVALID_CONTROL)?.focus();
  }, [submitCount]);

  return (
    <FormProvider {...form}>
      <form
        // Sent before its script has run, a form would otherwise put its fields in the address.
        method="post"
        {...rest}
        ref={ref}
        noValidate
        className={clsx(styles.form, className)}
        onSubmit={form.handleSubmit((values) => onSubmit(values))}
      />
    </FormProvider>
  );
}

export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}
