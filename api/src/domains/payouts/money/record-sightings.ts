import { formatPence } from '@touchline/shared/contracts';
import type { Context } from '../../../kernel';
import { recordPayment } from '../../bookings';
import { closeProblem, failureOf, openProblem } from '../problems/problems';
import { cardMovements } from '../tables';
import { updateCardBooking, type Money } from './card-booking';
import { mailMovement } from './mail-movement';
import type { Sighting } from './read-stripe';

/** Follows up a movement that has just been recorded. */
async function follow(context: Context, { enquiry, booking }: Money, sighting: Sighting) {
  const { kind, pence, payee, stripeId, key, reason } = sighting;
  const about = { enquiryId: enquiry.id, subject: stripeId, payee, pence };

  if (payee && booking.settledAt) {
    const signed = kind === 'reversal' ? -pence : pence;
    await recordPayment(context, enquiry, { payee, pence: signed, key: stripeId });
  }
  if (kind === 'refundFailed') {
    const cause = (reason ?? 'unknown').replaceAll('_', ' ');
    const detail = `The buyer's bank sent back a refund of ${formatPence(pence)}. Reason: ${cause}.`;
    await openProblem(context, { ...about, kind, detail });
  }
  if (kind === 'refund' || kind === 'transfer' || kind === 'reversal') {
    // Left alone, the next check would undo what someone did on purpose.
    const detail = `A ${kind} of ${formatPence(pence)} (${stripeId}) was made at Stripe, and not by this site.`;
    await (key
      ? closeProblem(context, failureOf(enquiry.id, { kind, payee }))
      : openProblem(context, { ...about, kind: 'difference', detail }));
  }
  await mailMovement(context, enquiry, sighting);
}

/** Records whichever of these are new, each once however often it is seen. Call it in `withMoney`. */
export async function recordSightings(context: Context, money: Money, sightings: Sighting[]) {
  const { db, clock } = context;
  const { enquiry, booking, movements } = money;

  for (const sighting of sightings) {
    const { kind, stripeId, createdAt = clock.now() } = sighting;
    if (movements.some((known) => known.stripeId === stripeId && known.kind === kind)) continue;
    await db.insert(cardMovements).values({ ...sighting, enquiryId: enquiry.id, createdAt });
    await follow(context, money, sighting);
  }
  if (sightings.some(({ key }) => key && key === booking.instruction?.key)) {
    await updateCardBooking(db, enquiry.id, { instruction: null });
  }
}
