import type { CallInput } from '@touchline/shared/contracts';
import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import { Button, Card, Field, RadioCards, Stack, Textarea } from '@touchline/shared/ui';
import { useState } from 'react';

type Settlement = Omit<CallInput<'POST /disputes/settle'>, 'guid'>;

const OUTCOMES: { value: Settlement['action']; label: string; description: string }[] = [
  {
    value: 'settleCompleted',
    label: 'Complete the booking',
    description: "The fee falls due, and the player's club earns its share.",
  },
  { value: 'settleCancelled', label: 'Cancel the booking', description: 'Nothing is owed.' },
];

export function SettleForm({
  busy,
  onSettle,
}: {
  busy: boolean;
  onSettle: (settlement: Settlement) => void;
}) {
  const [action, setAction] = useState<Settlement['action']>();
  const [text, setText] = useState('');
  const [wasSubmitted, setSubmitted] = useState(false);

  return (
    <Card title="Settle it" description="Your decision is final.">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setSubmitted(true);
          if (action && text.trim()) onSettle({ action, text });
        }}
      >
        <Stack>
          <RadioCards
            label="Outcome"
            options={OUTCOMES}
            value={action}
            onChange={setAction}
            error={wasSubmitted && !action ? 'Please choose an outcome' : undefined}
          />
          <Field
            label="Reason"
            hint="Both sides are sent this."
            error={wasSubmitted && !text.trim() ? 'Please give a reason' : undefined}
          >
            <Textarea
              maxLength={BOOKING_LIMITS.textLength}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          </Field>
          <Button type="submit" busy={busy}>
            Settle Dispute
          </Button>
        </Stack>
      </form>
    </Card>
  );
}
