import { formatPence } from '@touchline/shared/contracts';
import type Stripe from 'stripe';
import type { Context } from '../../../kernel';
import { closeProblem, openProblem } from '../problems/problems';
import { updateCardBooking, type Money } from './card-booking';
import { instantOf } from './read-stripe';

const ENDED: Stripe.Dispute.Status[] = ['won', 'lost', 'warning_closed', 'prevented'];

/** Freezes a booking while a bank disputes one of its payments, and frees it afterwards. */
export async function followDisputes(
  context: Context,
  { enquiry, booking }: Money,
  disputes: Stripe.Dispute[],
) {
  for (const { id, status, amount, reason, evidence_details } of disputes) {
    const about = { enquiryId: enquiry.id, subject: id, pence: amount };
    const sum = formatPence(amount);

    if (!ENDED.includes(status)) {
      const detail = `The buyer's bank disputes a payment of ${sum}. Reason: ${reason.replaceAll('_', ' ')}.`;
      const deadline = evidence_details.due_by ? instantOf(evidence_details.due_by) : null;
      await openProblem(context, { ...about, kind: 'chargeback', detail, deadline }, 'again');
      continue;
    }
    await closeProblem(context, { kind: 'chargeback', subject: id });
    if (status !== 'lost') {
      await closeProblem(context, { kind: 'chargebackLost', subject: id });
      continue;
    }
    const detail = `The buyer's bank has kept a disputed payment of ${sum}.`;
    const isNew = await openProblem(context, { ...about, kind: 'chargebackLost', detail });
    if (isNew && !booking.settledAt) {
      // The booking is unpaid again, which the player must hear before they do the work.
      const now = context.clock.now();
      await updateCardBooking(context.db, enquiry.id, { dueAt: now, remindAt: now });
    }
  }
}
