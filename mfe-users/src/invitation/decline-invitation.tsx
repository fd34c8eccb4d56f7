import { ApiError, useAction } from '@touchline/shared/api';
import { invitationMessage } from '@touchline/shared/contracts/invitations/invitation-details';
import { Form, TextareaField, useZodForm } from '@touchline/shared/forms';
import { Alert, Button, errorAlert, Modal } from '@touchline/shared/ui';
import { useId, useState } from 'react';
import * as z from 'zod';
import type { AnswerProps } from './answer-props';

const schema = z.object({ message: invitationMessage });

export function DeclineInvitation(props: AnswerProps & { onDeclined: () => void }) {
  const { invitation, userInvitationKey, onDeclined } = props;
  const formId = useId();
  const [isOpen, setIsOpen] = useState(false);
  const form = useZodForm(schema, { message: '' });
  const decline = useAction('POST /auth/declineUserInvitation', { onSuccess: onDeclined });
  const failure = errorAlert(
    decline.error,
    decline.error instanceof ApiError
      ? 'Error declining user invitation. Please try again.'
      : 'An unexpected error occurred. Please try again.',
    'Error Declining Invitation',
  );

  return (
    <>
      <Button variant="secondary" onClick={() => setIsOpen(true)}>
        Decline Invitation
      </Button>
      <Modal
        open={isOpen}
        title="Decline this invitation?"
        messages={[`We will let ${invitation.accountName} know.`]}
        tone="danger"
        buttonTexts={{ ok: 'Yes, Decline' }}
        submitForm={formId}
        busy={decline.isPending}
        onClose={() => setIsOpen(false)}
      >
        {failure && <Alert {...failure} />}
        <Form
          id={formId}
          form={form}
          onSubmit={({ message }) => decline.mutate({ userInvitationKey, message })}
        >
          <TextareaField name="message" label="Reason" optional />
        </Form>
      </Modal>
    </>
  );
}
