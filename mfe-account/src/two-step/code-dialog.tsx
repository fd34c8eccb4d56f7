import type { UseMutationResult } from '@tanstack/react-query';
import { byTwoStepCode } from '@touchline/shared/contracts/auth/two-step';
import { Form, TextField, useZodForm } from '@touchline/shared/forms';
import { Alert, errorAlert, Modal } from '@touchline/shared/ui';
import { useId } from 'react';

interface CodeDialogProps<Data> {
  title: string;
  message: string;
  confirm: string;
  action: UseMutationResult<Data, Error, { code: string }>;
  onClose: () => void;
}

/** Asks for a code before a change to two-step sign-in. */
export function CodeDialog<Data>({
  title,
  message,
  confirm,
  action,
  onClose,
}: CodeDialogProps<Data>) {
  const formId = useId();
  const form = useZodForm(byTwoStepCode, { code: '' });
  const failure = errorAlert(action.error, 'Error changing two-step sign-in, please try again.');

  return (
    <Modal
      title={title}
      messages={message}
      buttonTexts={{ ok: confirm }}
      submitForm={formId}
      busy={action.isPending}
      onClose={() => {
        action.reset();
        onClose();
      }}
    >
      {failure && <Alert {...failure} />}
      <Form id={formId} form={form} onSubmit={action.mutate}>
        <TextField
          name="code"
          label="Code"
          hint="From your authenticator app, or one of your recovery codes."
          autoComplete="one-time-code"
          spellCheck={false}
        />
      </Form>
    </Modal>
  );
}
