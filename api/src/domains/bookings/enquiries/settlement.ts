import { formatPence } from '@touchline/shared/contracts';
import { freeUntil, lateFeePence } from '@touchline/shared/contracts/bookings/cancellation';
import type { Owed } from '@touchline/shared/contracts/bookings/enquiry';
import { TRANSITIONS, type Actor } from '@touchline/shared/contracts/bookings/transitions';
import { Refusal } from '../../../kernel';
import type { Enquiry } from '../tables';
import type { Move } from './take-action';

const NOTHING: Owed = { feePence: 0, travelPence: 0 };

/** What the buyer would owe if this side cancelled now. */
export function cancellationFee(booking: Enquiry, by: Actor, now: Date): number {
  const { cancellation, startsAt, feePence } = booking;
  if (by !== 'buyer' || !cancellation) return 0;
  return now > freeUntil(startsAt.toISOString(), cancellation)
    ? lateFeePence(feePence, cancellation)
    : 0;
}

function partOf(agreedPence: number, name: string, pence = agreedPence) {
  if (pence <= agreedPence) return pence;
  throw new Refusal(
    'invalid',
    `${name} cannot be more than the ${formatPence(agreedPence)} agreed.`,
  );
}

/** What the buyer owes, if this move makes it final. */
export function owedAfter(booking: Enquiry, move: Move, now: Date): Owed | undefined {
  const { action, by, award, cancellationFeePence: shown } = move;
  if (action === 'cancel') {
    const feePence = cancellationFee(booking, by, now);
    if (shown === undefined || shown === feePence) return { ...NOTHING, feePence };
    throw new Refusal('conflict', `Cancelling now costs ${formatPence(feePence)} of the fee.`);
  }
  if (action === 'settleCancelled') return NOTHING;
  if (TRANSITIONS[action].to !== 'Completed') return undefined;
  const owed = {
    feePence: partOf(booking.feePence, 'The fee', award?.feePence),
    travelPence: partOf(booking.travelPence, 'Travel costs', award?.travelPence),
  };
  if (owed.feePence + owed.travelPence > 0) return owed;
  throw new Refusal('invalid', 'If nothing is owed, cancel the booking instead.');
}

/** What a finished booking left the buyer owing. An earlier release recorded none, as it was all or nothing. */
export function owedOf({ status, owed, feePence, travelPence }: Enquiry): Owed | undefined {
  if (status === 'Completed') return owed ?? { feePence, travelPence };
  return status === 'Cancelled' ? (owed ?? NOTHING) : undefined;
}
