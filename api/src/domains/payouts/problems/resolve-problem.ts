import type {
  ProblemKind,
  Remedy,
} from '@touchline/shared/contracts/payment-problems/payment-problem';
import { eq } from 'drizzle-orm';
import {
  audit,
  found,
  ignoreRefusal,
  only,
  Refusal,
  type Actor,
  type Context,
} from '../../../kernel';
import { enquiries } from '../../bookings/tables';
import { heldFor, heldOn, paymentsHeld } from '../money/balance';
import { updateCardBooking, withMoney, type Money } from '../money/card-booking';
import { checkBooking } from '../money/check-booking';
import { cardMovements, paymentProblems } from '../tables';
import { closeProblem } from './problems';

/** An open chargeback is answered at Stripe, and closes when the bank decides. */
const REMEDIES: Record<ProblemKind, Remedy[]> = {
  chargeback: [],
  chargebackLost: ['recover', 'dismiss'],
  transferFailed: ['retry'],
  refundFailed: ['retry', 'refundedByHand'],
  reversalFailed: ['retry', 'dismiss'],
  heldLong: ['dismiss'],
  difference: ['dismiss'],
};

/** There is something to take back only while more has left a booking than came in. */
export const remediesFor = (kind: ProblemKind, heldPence: number) =>
  REMEDIES[kind].filter((remedy) => remedy !== 'recover' || heldPence < 0);

async function recordRefundByHand({ db, clock }: Context, { booking, movements }: Money) {
  if (booking.instruction) {
    throw new Refusal('conflict', 'Stripe may yet make this refund. Please wait for its answer.');
  }
  let left = heldFor(booking, movements).buyer;
  for (const { enquiryId, chargeId } of paymentsHeld(movements).toReversed()) {
    const pence = Math.min(left, heldOn(movements, chargeId));
    if (pence === 0) return;
    await db
      .insert(cardMovements)
      .values({ enquiryId, chargeId, pence, kind: 'refundByHand', createdAt: clock.now() });
    left -= pence;
  }
}

/** Does what a host has chosen, and checks the booking at once. Never call it inside a transaction. */
export async function resolveProblem(
  context: Context,
  id: number,
  remedy: Remedy,
  host?: Actor,
): Promise<void> {
  const { db, clock } = context;
  const problem = found(
    await db.select().from(paymentProblems).where(eq(paymentProblems.id, id)),
    'problem',
  );
  const { kind, enquiryId } = problem;
  if (!REMEDIES[kind].includes(remedy)) {
    throw new Refusal('invalid', 'That cannot be done about this problem.');
  }
  const record = () =>
    audit(context, `paymentProblem.${remedy}`, host, { details: { id, kind, enquiryId } });
  if (!enquiryId) {
    if (!problem.closedAt) await record();
    return closeProblem(context, problem);
  }

  const enquiry = only(await db.select().from(enquiries).where(eq(enquiries.id, enquiryId)));
  await withMoney(db, enquiry, async (money) => {
    if (!money.problems.some((open) => open.id === id)) {
      throw new Refusal('conflict', 'This has been dealt with already.');
    }
    await record();
    if (remedy === 'refundedByHand') await recordRefundByHand(context, money);
    // The others stay open until they work, so that hosts are not mailed of each try.
    if (remedy !== 'retry' || kind === 'refundFailed') await closeProblem(context, problem);

    const givesUp = kind === 'reversalFailed' && remedy === 'dismiss';
    const recoversLoss = remedy === 'recover' || (money.booking.recoversLoss && !givesUp);
    await updateCardBooking(db, enquiryId, { recoversLoss, checkAt: clock.now() });
  });
  await ignoreRefusal(checkBooking(context, enquiry));
}
