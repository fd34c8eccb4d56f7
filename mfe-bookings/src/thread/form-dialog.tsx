import { REQUEST_FAILED } from '@touchline/shared/contracts';
import { Form } from '@touchline/shared/forms';
import { Alert, errorAlert, Modal } from '@touchline/shared/ui';
import { useId, type ComponentProps, type ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';

interface FormDialogProps<Input extends FieldValues, Output> {
  title: string;
  explanation: string;
  confirm: string;
  tone?: ComponentProps<typeof Modal>['tone'];
  form: UseFormReturn<Input, unknown, Output>;
  /** The call that submitting makes. */
  sending: { isPending: boolean; error: Error | null };
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog around a form, which stays open with what was typed if its call is refused. */
export function FormDialog<Input extends FieldValues, Output>(
  props: FormDialogProps<Input, Output>,
) {
  const { title, explanation, confirm, tone, form, sending, onSubmit, onClose, children } = props;
  const formId = useId();
  const alert = errorAlert(sending.error, REQUEST_FAILED);

  return (
    <Modal
      title={title}
      messages={[explanation]}
      tone={tone}
      buttonTexts={{ ok: confirm, cancel: 'Back' }}
      submitForm={formId}
      busy={sending.isPending}
      cancelOnOutsideClick={false}
      onClose={onClose}
    >
      <Form id={formId} form={form} onSubmit={onSubmit}>
        {children}
        {alert && <Alert {...alert} />}
      </Form>
    </Modal>
  );
}
