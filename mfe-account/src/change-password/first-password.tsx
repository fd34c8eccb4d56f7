import { useAction } from '@touchline/shared/api';
import { AlertArea, Button, errorAlert } from '@touchline/shared/ui';
import { Mail } from 'lucide-react';

/** With no current password to give, someone proves who they are through their mailbox. */
export function FirstPassword({ email }: { email: string }) {
  const request = useAction('POST /auth/requestPasswordReset');
  const sent = { tone: 'success', messages: `We have sent a link to ${email}.` } as const;

  return (
    <>
      <AlertArea
        alert={
          errorAlert(request.error, 'Error requesting password reset.') ??
          (request.isSuccess && sent)
        }
      />
      <p>Your account has no password yet. We can email you a link to choose one.</p>
      <Button icon={Mail} busy={request.isPending} onClick={() => request.mutate({ email })}>
        Email Me a Link
      </Button>
    </>
  );
}
