import { Form, SelectField, TextareaField } from '@touchline/shared/forms';
import { Alert, Card, TextButton } from '@touchline/shared/ui';
import { SendStep } from '../sending/send-step';
import { ExtrasFields } from '../terms/extras-fields';
import { PolicyNote } from '../terms/policy-note';
import { MoneyFields, TimeAndPlaceFields } from '../terms/terms-fields';
import type { Topic } from './draft';
import { PlayerChooser } from './player-chooser';
import { useEnquiryForm } from './use-enquiry-form';
import { VatNote } from './vat-note';

interface EnquiryFormProps {
  params: URLSearchParams;
  topics: Topic[];
  onStartAfresh: () => void;
}

export function EnquiryForm({ params, topics, onStartAfresh }: EnquiryFormProps) {
  const { form, sending, isCarriedOver, policy } = useEnquiryForm(params, topics);

  return (
    <Form form={form} onSubmit={sending.submit}>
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
        <VatNote />
        <TextareaField
          name="brief"
          label="Brief"
          hint="The occasion, and what you would like them to do."
          rows={4}
        />
        <ExtrasFields />
        <PolicyNote policy={policy} />
      </Card>
      <SendStep sending={sending} noun="Enquiry" />
    </Form>
  );
}
