import { formatDateTime } from '@touchline/shared/contracts';
import { freeUntil } from '@touchline/shared/contracts/bookings/cancellation';
import { describeOwed } from '@touchline/shared/contracts/bookings/describe-owed';
import type { Terms, Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { Alert, Text } from '@touchline/shared/ui';
import { useState } from 'react';
import { FigureList } from '../terms/figure-list';
import { totalsOf } from './totals';

/** What cancelling now would cost the reader. */
export function CancellationCost({ thread }: { thread: Thread }) {
  const { reader, terms, cancellationFeePence: feePence } = thread;
  if (reader === 'player') return <Alert tone="info">You will not be paid for this booking.</Alert>;
  if (!feePence) return <Alert tone="info">Cancelling now costs nothing.</Alert>;

  const owed = { feePence, travelPence: 0 };
  return (
    <>
      <Alert
        tone="warning"
        messages={[`Cancelling now costs ${describeOwed(owed, terms, terms.vatPercent)}.`]}
      />
      <FigureList figures={totalsOf(thread, owed)} />
    </>
  );
}

/** Tells a buyer who is about to accept how long they could still cancel for nothing. */
export function FreeCancellation({ terms: { startsAt, cancellation } }: { terms: Terms }) {
  const [now] = useState(() => new Date());
  if (!cancellation?.freeDays || !cancellation.lateFeePercent) return null;
  const until = freeUntil(startsAt, cancellation);
  return (
    <Text muted small>
      {until > now
        ? `You can cancel for nothing until ${formatDateTime(until)}.`
        : `The start is so close that cancelling would cost ${cancellation.lateFeePercent}% of the fee from now on.`}
    </Text>
  );
}
