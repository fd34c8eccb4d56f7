import { useAction } from '@touchline/shared/api';
import { login } from '@touchline/shared/contracts/auth/login';
import { Form, PasswordField, TextField, useZodForm } from '@touchline/shared/forms';
import { AlertArea, Button } from '@touchline/shared/ui';
import { acceptanceAlert } from './acceptance-alert';
import type { AnswerProps } from './answer-props';
import { useJoin } from './use-join';

export function AcceptWithPassword({ invitation, userInvitationKey }: AnswerProps) {
  const form = useZodForm(login, { email: invitation.email, password: '' });
  const accept = useAction('POST /auth/acceptUserInvitationWithPassword', { onSuccess: useJoin() });

  return (
    <Form form={form} onSubmit={({ password }) => accept.mutate({ userInvitationKey, password })}>
      <AlertArea alert={acceptanceAlert(accept.error)} />
      <p>You already have an account. Enter its password to accept.</p>
      <TextField name="email" label="Email Address" autoComplete="username" readOnly />
      <PasswordField name="password" label="Password" />
      <Button type="submit" busy={accept.isPending} busyText="Accepting...">
        Accept Invitation
      </Button>
    </Form>
  );
}
