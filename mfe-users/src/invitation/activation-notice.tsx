import { useAction } from '@touchline/shared/api';
import { Alert, Button, errorAlert } from '@touchline/shared/ui';

/** `email` is unknown when the address came from Google. */
export function ActivationNotice({ email }: { email?: string }) {
  const resend = useAction('POST /auth/resendActivation');
  const failure = errorAlert(resend.error, 'Error sending the link, please try again.');

  return (
    <>
      <Alert
        tone="success"
        title="Account Created"
        messages={[
          `We have sent ${resend.isSuccess ? 'a new' : 'a'} link to ${email ?? 'your email address'}. Click it to activate your account.`,
        ]}
      />
      {failure && <Alert {...failure} />}
      {email && (
        <Button
          variant="secondary"
          busy={resend.isPending}
          onClick={() => resend.mutate({ email })}
        >
          Resend Link
        </Button>
      )}
    </>
  );
}
