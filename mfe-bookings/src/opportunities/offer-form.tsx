import { invalidate, useAction } from '@touchline/shared/api';
import { formatAmountForInput, formatPence, REQUEST_FAILED } from '@touchline/shared/contracts';
import { addDays, inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { termsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { note } from '@touchline/shared/contracts/bookings/thread-forms';
import {
  describeDays,
  firstAmong,
  isAmong,
} from '@touchline/shared/contracts/requests/request-days';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Form, TextareaField, UnsavedEdits, useZodForm } from '@touchline/shared/forms';
import { Alert, Button, Card, errorAlert } from '@touchline/shared/ui';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { ExtrasFields } from '../terms/extras-fields';
import { FigureList } from '../terms/figure-list';
import { PolicyNote, useSitePolicy } from '../terms/policy-note';
import { MoneyFields, TimeAndPlaceFields } from '../terms/terms-fields';
import { typedExtras } from '../terms/typed-terms';
import { totalsOf } from '../thread/totals';
import type { OpportunityDetails } from './opportunity-page';

const money = termsForm.pick({ fee: true, travel: true });

/** What the buyer asked for, at the player's own rate, on the first day that would do. */
function suggestedTerms(opportunity: OpportunityDetails) {
  const { firstDay, time, hours, place, estimatePence } = opportunity;
  const tomorrow = addDays(inLondon(Date.now()).date, 1);
  return {
    date: firstAmong(opportunity, tomorrow) ?? firstAmong(opportunity) ?? firstDay,
    time: time ?? '',
    hours: String(hours ?? 1),
    place,
    fee: estimatePence ? formatAmountForInput(estimatePence) : '',
    travel: '',
    text: '',
    ...typedExtras(opportunity),
  };
}

function TakeHome({ opportunity: { club, rates } }: { opportunity: OpportunityDetails }) {
  const { data } = money.safeParse(useWatch());
  if (!data) return null;
  const price = {
    feePence: data.fee,
    travelPence: data.travel ?? 0,
    vatPercent: rates?.vatPercent,
  };
  return <FigureList figures={totalsOf({ reader: 'player', club, rates }, price)} />;
}

export function OfferForm({ opportunity }: { opportunity: OpportunityDetails }) {
  const { guid, estimatePence, hours } = opportunity;
  const schema = termsForm.extend({
    date: termsForm.shape.date.refine(
      (date) => isAmong(date, opportunity),
      `They asked for: ${describeDays(opportunity)}`,
    ),
    text: note,
  });
  const [suggested] = useState(() => suggestedTerms(opportunity));
  const form = useZodForm(schema, suggested);
  const cancellation = useSitePolicy();
  const offer = useAction('POST /opportunities/offer', {
    onError: () => invalidate('GET /enquiries/cancellationPolicy'),
  });
  const failure = errorAlert(offer.error, REQUEST_FAILED);

  function submit() {
    const { text, ...typed } = form.getValues();
    offer.mutate({ guid, text, terms: { ...typed, cancellation } });
  }

  return (
    <Card
      title="Offer my price"
      description={
        estimatePence &&
        `Your rate comes to ${formatPence(estimatePence)} for ${countOf(hours ?? 1, 'hour')}, before any posts or rights.`
      }
    >
      <Form form={form} onSubmit={submit}>
        <UnsavedEdits />
        <MoneyFields />
        <TakeHome opportunity={opportunity} />
        <TimeAndPlaceFields />
        <ExtrasFields />
        <TextareaField
          name="text"
          label="Note"
          hint="Why you are right for it."
          optional
          rows={3}
        />
        <PolicyNote policy={cancellation} />
        {failure && <Alert {...failure} />}
        <Alert tone="info" messages="If the buyer accepts, you are booked on these terms." />
        <Button type="submit" size="large" busy={offer.isPending} busyText="Sending...">
          Send Offer
        </Button>
      </Form>
    </Card>
  );
}
