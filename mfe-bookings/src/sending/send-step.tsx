import { ApiError } from '@touchline/shared/api';
import { Alert, Button, Card, errorAlert } from '@touchline/shared/ui';
import type { Sending } from './use-sending';
import { CodeFields, VisitorFields } from './visitor-fields';

interface SendStepProps {
  sending: Sending;
  noun: 'Enquiry' | 'Request';
}

/** The end of a form from `useSending`: a visitor's details or code, any refusal, and the button. */
export function SendStep({ sending, noun }: SendStepProps) {
  const { step, failure } = sending;
  const alert = errorAlert(
    failure,
    `We could not confirm your ${noun.toLowerCase()}. Please try again: it will not be sent twice.`,
    failure instanceof ApiError ? `${noun} Not Sent` : undefined,
  );

  return (
    <>
      {step !== 'send' && (
        <Card
          title="Your details"
          description="One emailed code makes your free business account, or signs you in to it."
        >
          {step === 'requestCode' ? (
            <VisitorFields />
          ) : (
            <CodeFields onResend={sending.resendCode} onChangeEmail={sending.changeDetails} />
          )}
        </Card>
      )}
      {/* Beside the button, since on a phone the top of the form is several screens away. */}
      {alert && <Alert {...alert} />}
      <Button type="submit" size="large" busy={sending.isPending} busyText="Sending...">
        {step === 'requestCode' ? 'Email me a code' : `Send ${noun}`}
      </Button>
    </>
  );
}
