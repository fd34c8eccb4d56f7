import { formatAmountForInput, formatPence, type CallInput } from '@touchline/shared/contracts';
import type { Owed } from '@touchline/shared/contracts/bookings/enquiry';
import { pounds } from '@touchline/shared/contracts/bookings/terms-form';
import { NO_REASON, requiredText } from '@touchline/shared/contracts/bookings/thread-forms';
import {
  FieldRow,
  Form,
  RadioField,
  TextareaField,
  TextField,
  useZodForm,
} from '@touchline/shared/forms';
import { Button, Card } from '@touchline/shared/ui';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';

type Settlement = Omit<CallInput<'POST /disputes/settle'>, 'guid'>;

const OUTCOMES = [
  {
    value: 'all',
    label: 'Complete the booking',
    description: "The fee falls due, and the player's club earns its share.",
  },
  {
    value: 'part',
    label: 'Settle for part of the fee',
    description: "The booking is completed, and the club's share is of that part.",
  },
  { value: 'none', label: 'Cancel the booking', description: 'Nothing is owed.' },
];

const partOf = (agreedPence: number) =>
  pounds(0).pipe(
    z
      .number('Please enter an amount, or 0')
      .max(agreedPence, `It cannot be more than the ${formatPence(agreedPence)} agreed`),
  );

const settlementForm = ({ feePence, travelPence }: Owed) =>
  z.object({ text: requiredText(NO_REASON) }).and(
    z.discriminatedUnion(
      'outcome',
      [
        z.object({ outcome: z.enum(['all', 'none']) }),
        z.object({
          outcome: z.literal('part'),
          fee: partOf(feePence),
          travel: partOf(travelPence),
        }),
      ],
      'Please choose an outcome',
    ),
  );

interface SettleFormProps {
  agreed: Owed;
  busy: boolean;
  onSettle: (settlement: Settlement) => void;
}

export function SettleForm({ agreed, busy, onSettle }: SettleFormProps) {
  const form = useZodForm(settlementForm(agreed), {
    text: '',
    fee: '',
    travel: formatAmountForInput(agreed.travelPence),
  });
  const isPart = useWatch({ control: form.control, name: 'outcome' }) === 'part';
  const hint = (pence: number) => `Of ${formatPence(pence)}, before any VAT.`;

  function settle() {
    const { outcome, text, ...part } = form.getValues();
    const action = outcome === 'none' ? 'settleCancelled' : 'settleCompleted';
    onSettle({ action, text, ...(isPart && part) });
  }

  return (
    <Card title="Settle it" description="Your decision is final.">
      <Form form={form} onSubmit={settle}>
        <RadioField name="outcome" label="Outcome" options={OUTCOMES} />
        {isPart && (
          <FieldRow>
            <TextField
              name="fee"
              label="Fee owed"
              hint={hint(agreed.feePence)}
              before="£"
              inputMode="decimal"
            />
            {agreed.travelPence > 0 && (
              <TextField
                name="travel"
                label="Travel costs owed"
                hint={hint(agreed.travelPence)}
                before="£"
                inputMode="decimal"
              />
            )}
          </FieldRow>
        )}
        <TextareaField name="text" label="Reason" hint="Both sides are sent this." />
        <Button type="submit" busy={busy}>
          Settle Dispute
        </Button>
      </Form>
    </Card>
  );
}
