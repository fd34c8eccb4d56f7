import { useQueryClient } from '@tanstack/react-query';
import { invalidate, useAction } from '@touchline/shared/api';
import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { termsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { NO_REASON, note, requiredText } from '@touchline/shared/contracts/bookings/thread-forms';
import { TRANSITIONS, type Action } from '@touchline/shared/contracts/bookings/transitions';
import { TextareaField, useZodForm } from '@touchline/shared/forms';
import { Alert, Text } from '@touchline/shared/ui';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { usePaymentDetailsField } from '../earnings/use-payment-details-field';
import { ExtrasFields } from '../terms/extras-fields';
import { FigureList } from '../terms/figure-list';
import { PolicyNote } from '../terms/policy-note';
import { MoneyFields, TimeAndPlaceFields } from '../terms/terms-fields';
import { typedTerms } from '../terms/typed-terms';
import type { Wording } from './action-wording';
import { describeRecord } from './buyer-facts';
import { CancellationCost, FreeCancellation } from './cancellation-cost';
import { FormDialog } from './form-dialog';
import { termsBefore } from './offer-changes';
import { totalsOf } from './totals';

const money = termsForm.pick({ fee: true, travel: true });

function OfferFields({ thread }: { thread: Thread }) {
  const { data } = money.safeParse(useWatch());
  return (
    <>
      <MoneyFields />
      {data && (
        <FigureList
          figures={totalsOf(thread, {
            feePence: data.fee,
            travelPence: data.travel ?? 0,
            vatPercent: thread.rates?.vatPercent,
          })}
        />
      )}
      <TimeAndPlaceFields />
      <ExtrasFields />
      <PolicyNote policy={thread.terms.cancellation} />
    </>
  );
}

interface ActionDialogProps {
  thread: Thread;
  action: Action;
  wording: Wording;
  onClose: () => void;
}

export function ActionDialog({ thread, action, wording, onClose }: ActionDialogProps) {
  const rule = TRANSITIONS[action];
  // The thread refetches in the background. Keep answering the offer that was shown, until a refusal.
  const [opened] = useState(thread);
  const [read, setRead] = useState(thread);
  const { version, proposal, terms, cancellationFeePence } = read;
  const latestTerms = proposal ?? terms;

  const cache = useQueryClient();
  const schema = termsForm.extend({ text: rule.needsReason ? requiredText(NO_REASON) : note });
  const form = useZodForm(schema, { ...typedTerms(latestTerms), text: '' });
  const act = useAction('POST /enquiries/act', {
    onSuccess: onClose,
    async onError() {
      await invalidate('GET /enquiries/get');
      setRead(
        (last) => cache.getQueryData<Thread>(['GET /enquiries/get', { guid: last.guid }]) ?? last,
      );
    },
  });

  const details = usePaymentDetailsField(thread, action);

  function submit() {
    const { text, ...typed } = form.getValues();
    const terms = rule.terms === 'offers' ? typed : undefined;
    act.mutate({ guid: thread.guid, action, version, terms, text, cancellationFeePence });
  }

  return (
    <FormDialog
      title={wording.title}
      explanation={wording.explanation}
      confirm={wording.confirm}
      tone={wording.look === 'quiet' ? 'danger' : 'none'}
      form={form}
      sending={details.saving ?? act}
      onSubmit={() => details.saveThen(submit)}
      onClose={onClose}
    >
      {rule.terms !== 'accepts' && version !== opened.version && (
        <>
          <h3>The latest offer</h3>
          <FigureList figures={describeTerms(latestTerms, opened.proposal ?? opened.terms)} />
        </>
      )}
      {rule.terms === 'offers' && <OfferFields thread={thread} />}
      {rule.terms === 'accepts' && (
        <FigureList
          figures={[
            ...describeTerms(
              latestTerms,
              version === opened.version ? termsBefore(read) : (opened.proposal ?? opened.terms),
            ),
            ...totalsOf(thread, latestTerms),
          ]}
        />
      )}
      {rule.terms === 'accepts' && thread.reader === 'buyer' && (
        <FreeCancellation terms={latestTerms} />
      )}
      {action === 'accept' && thread.reader === 'player' && (
        <Text muted small>
          {describeRecord(thread.buyer)}
        </Text>
      )}
      {action === 'cancel' && <CancellationCost thread={read} />}
      {rule.terms && !act.error && thread.warning && <Alert tone="warning">{thread.warning}</Alert>}
      {details.field}
      <TextareaField
        name="text"
        label={rule.needsReason ? 'Reason' : 'Note'}
        optional={!rule.needsReason}
        rows={2}
      />
    </FormDialog>
  );
}
