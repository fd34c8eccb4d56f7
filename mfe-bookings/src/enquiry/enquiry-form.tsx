import { Form, SelectField, TextareaField } from '@touchline/shared/forms';
import { AlertArea, Button, Card, errorAlert } from '@touchline/shared/ui';
import { MoneyFields, TimeAndPlaceFields } from '../terms/terms-fields';
import type { Topic } from './draft';
import { PlayerChooser } from './player-chooser';
import { useEnquiryForm } from './use-enquiry-form';
import { CodeFields, VisitorFields } from './visitor-fields';

export function EnquiryForm({ params, topics }: { params: URLSearchParams; topics: Topic[] }) {
  const { form, step, submit, changeEmail } = useEnquiryForm(params, topics);

  return (
    <Form form={form} onSubmit={() => submit.mutate(step)}>
      <AlertArea
        alert={errorAlert(
          submit.error,
          'Error sending your enquiry, please try again.',
          'Enquiry Not Sent',
        )}
      />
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
      <Button type="submit" size="large" busy={submit.isPending} busyText="Sending...">
        {step === 'requestCode' ? 'Email me a code' : 'Send Enquiry'}
      </Button>
    </Form>
  );
}
