import { ApiError } from '@touchline/shared/api';
import { Form, SelectField, TextareaField } from '@touchline/shared/forms';
import { Alert, Button, Card, errorAlert, TextButton } from '@touchline/shared/ui';
import { ExtrasFields } from '../terms/extras-fields';
import { PolicyNote } from '../terms/policy-note';
import { MoneyFields, TimeAndPlaceFields } from '../terms/terms-fields';
import type { Topic } from './draft';
import { PlayerChooser } from './player-chooser';
import { useEnquiryForm } from './use-enquiry-form';
import { CodeFields, VisitorFields } from './visitor-fields';

const UNANSWERED =
  'We could not confirm your enquiry. Please try again: it will not be sent twice.';

interface EnquiryFormProps {
  params: URLSearchParams;
  topics: Topic[];
  onStartAfresh: () => void;
}

export function EnquiryForm({ params, topics, onStartAfresh }: EnquiryFormProps) {
  const { form, step, submit, failure, isCarriedOver, changeEmail, policy } = useEnquiryForm(
    params,
    topics,
  );
  const alert = errorAlert(
    failure,
    UNANSWERED,
    failure instanceof ApiError ? 'Enquiry Not Sent' : undefined,
  );

  return (
    <Form form={form} onSubmit={() => submit.mutate(step)}>
      {isCarriedOver && (
        <Alert
          tone="info"
          messages="We have kept what you typed in an enquiry that you did not send. Check that the fee and the brief are right for this one."
        >
          <TextButton onClick={onStartAfresh}>Start afresh</TextButton>
        </Alert>
      )}
      <Card title="The job">
        <SelectField
          name="topicId"
          label="Topic"
          placeholder="Choose a topic"
          options={topics.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <TimeAndPlaceFields />
      </Card>
      <PlayerChooser params={params} />
      <Card
        title="Your offer"
        description="The fee is for each player, who can accept it or make a counter-offer."
      >
        <MoneyFields />
        <TextareaField
          name="brief"
          label="Brief"
          hint="The occasion, and what you would like them to do."
          rows={4}
        />
        <ExtrasFields />
        <PolicyNote policy={policy} />
      </Card>
      {step !== 'send' && (
        <Card
          title="Your details"
          description="One emailed code makes your free business account, or signs you in to it."
        >
          {step === 'requestCode' ? (
            <VisitorFields />
          ) : (
            <CodeFields onResend={() => submit.mutate('requestCode')} onChangeEmail={changeEmail} />
          )}
        </Card>
      )}
      {/* Beside the button, since on a phone the top of the form is several screens away. */}
      {alert && <Alert {...alert} />}
      <Button type="submit" size="large" busy={submit.isPending} busyText="Sending...">
        {step === 'requestCode' ? 'Email me a code' : 'Send Enquiry'}
      </Button>
    </Form>
  );
}
