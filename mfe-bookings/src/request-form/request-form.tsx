import { call, callForReply } from '@touchline/shared/api';
import type { CallOutput } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { requestForm } from '@touchline/shared/contracts/requests/request-form';
import {
  FieldRow,
  Form,
  SelectField,
  TextareaField,
  TextField,
  TownField,
} from '@touchline/shared/forms';
import { useNavigate } from '@touchline/shared/router';
import { Card } from '@touchline/shared/ui';
import { useState } from 'react';
import { SendStep } from '../sending/send-step';
import { useSending } from '../sending/use-sending';
import { ExtrasFields } from '../terms/extras-fields';
import { PolicyNote, useSitePolicy } from '../terms/policy-note';
import { AudienceFields } from './audience-fields';
import { DayFields } from './day-fields';
import { openDraft, storedDraft, type Draft } from './draft';

/** The end of a range stays in the draft while one day is chosen, but is not sent. */
const sendable = ({ source, isCodeSent, isRange, lastDay, weekdays, ...rest }: Draft) => ({
  ...rest,
  ...(isRange && { lastDay, weekdays }),
});

interface RequestFormProps {
  params: URLSearchParams;
  options: CallOutput<'GET /talent/options'>;
}

export function RequestForm({ params, options }: RequestFormProps) {
  const navigate = useNavigate();
  const [opened] = useState(() => openDraft(params, options.topics));
  const { form, sending } = useSending<Draft, { guid: string }>({
    schema: requestForm,
    opened,
    draft: storedDraft,
    requestCode: (typed, reCaptchaToken) =>
      call('POST /requests/requestCode', { ...sendable(typed), reCaptchaToken }),
    send: (typed, hasCode) =>
      callForReply(
        hasCode ? 'POST /requests/sendWithCode' : 'POST /requests/send',
        sendable(typed),
      ),
    onSent: ({ data, messages }) =>
      navigate(paths.request(data.guid), { replace: true, state: { notes: messages } }),
  });

  return (
    <Form form={form} onSubmit={sending.submit}>
      <Card title="The job">
        <SelectField
          name="topicId"
          label="Topic"
          placeholder="Choose a topic"
          options={options.topics.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <TownField
          name="place"
          label="Place"
          hint="A town or a postcode, or a venue and its town."
        />
        <DayFields />
        <TextareaField
          name="brief"
          label="Brief"
          hint="The occasion, and what you would like them to do. Contact details are shared once you book."
          rows={4}
        />
      </Card>
      <Card title="What you get, and your budget">
        <ExtrasFields />
        <FieldRow>
          <TextField
            name="budget"
            label="Budget"
            hint="For each player. Leave it empty to see what they offer."
            before="£"
            inputMode="decimal"
            optional
          />
        </FieldRow>
        <PolicyNote policy={useSitePolicy()} />
      </Card>
      <AudienceFields params={params} options={options} />
      <SendStep sending={sending} noun="Request" />
    </Form>
  );
}
