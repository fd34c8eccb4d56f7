import { formatPence, HOUR, MINUTE } from '@touchline/shared/contracts';
import { and, eq } from 'drizzle-orm';
import { withStripe, type Context } from '../../../kernel';
import type { Enquiry } from '../../bookings/tables';
import {
  closeCheckouts,
  endedCheckouts,
  expireUnwanted,
  openCheckoutsOf,
} from '../paying/checkouts';
import { closeProblem, failureOf, openProblem } from '../problems/problems';
import { cardBookings, type Movement } from '../tables';
import { balanceOf, heldFor, PAYEES, paymentsHeld } from './balance';
import { isFrozen, loadMoney, updateCardBooking, withMoney, type Money } from './card-booking';
import { followDisputes } from './follow-disputes';
import { moveMoney } from './move-money';
import { movesFor } from './moves-for';
import { readAccounts } from './read-accounts';
import { readStripe, type Sighting } from './read-stripe';
import { recordSightings } from './record-sightings';

/** A check that fails, or whose process dies, is made again after this long. */
const RETRY_MS = MINUTE;
/** For money that waits on something else, in case the webhook that would free it is lost. */
const WAITING_MS = 6 * HOUR;

async function reportMissing(context: Context, recorded: Movement[], sightings: Sighting[]) {
  for (const { enquiryId, kind, stripeId, pence } of recorded) {
    const isIt = (seen: Sighting) =>
      seen.stripeId === stripeId && seen.kind === kind && seen.pence === pence;
    if (!stripeId || sightings.some(isIt)) continue;
    const detail = `This site recorded ${formatPence(pence)} as ${stripeId}, which Stripe does not show.`;
    await openProblem(context, {
      kind: 'difference',
      subject: `missing ${stripeId}`,
      enquiryId,
      pence,
      detail,
    });
  }
}

/** Closes the problems that are over, and says how long the booking can be left alone. */
async function conclude(context: Context, money: Money): Promise<number | undefined> {
  const { db, clock } = context;
  const { enquiry, booking, movements, problems } = money;
  const due = heldFor(booking, movements);
  const reversals = movesFor(booking, movements, {}).filter(({ kind }) => kind === 'reversal');
  const [oldest] = balanceOf(movements).held > 0 ? paymentsHeld(movements) : [];
  await updateCardBooking(db, enquiry.id, {
    heldSince: oldest?.createdAt ?? null,
    recoversLoss: reversals.length > 0,
  });

  for (const payee of PAYEES.filter((payee) => due[payee] === 0)) {
    await closeProblem(context, failureOf(enquiry.id, { kind: 'transfer', payee }));
  }
  const isOver = {
    heldLong: !oldest,
    refundFailed: due.buyer === 0,
    reversalFailed: reversals.length === 0,
  };
  for (const problem of problems) {
    if (problem.kind in isOver && isOver[problem.kind as keyof typeof isOver])
      await closeProblem(context, problem);
  }

  // A checkout is looked at less often the longer it stays open.
  const checkout = (await openCheckoutsOf(db, enquiry)).at(-1);
  if (checkout)
    return Math.min(Math.max(RETRY_MS, clock.now().getTime() - checkout.createdAt.getTime()), HOUR);
  const isWaiting =
    isFrozen(money) || reversals.length > 0 || due.buyer > 0 || (booking.settledAt && oldest);
  return isWaiting ? WAITING_MS : undefined;
}

/**
 * Records what Stripe has of a booking's money, and makes whatever moves are still due. Webhooks,
 * the sweep and the return from checkout all run it, in any order and any number at once. Never
 * call it inside a transaction.
 */
export async function checkBooking(context: Context, enquiry: Enquiry): Promise<void> {
  const { db, clock } = context;
  const retryAt = clock.after(RETRY_MS);
  await updateCardBooking(db, enquiry.id, { checkAt: retryAt });
  const before = await loadMoney(db, enquiry);

  await withStripe(context, async (stripe) => {
    // Before the charges, so that a checkout is never closed with its payment unseen.
    const ended = await endedCheckouts(context, stripe, enquiry);
    const { sightings, disputes } = await readStripe(stripe, enquiry);
    await withMoney(db, enquiry, async (money) => {
      await recordSightings(context, money, sightings);
      await followDisputes(context, money, disputes);
      await reportMissing(context, before.movements, sightings);
      await closeCheckouts(db, ended);
    });
    await expireUnwanted(context, stripe, enquiry);
    await moveMoney(context, stripe, enquiry, await readAccounts(context, stripe, enquiry));
  });

  await withMoney(db, enquiry, async (money) => {
    const wait = await conclude(context, money);
    // Whatever has asked for another check since this one began still gets it.
    await db
      .update(cardBookings)
      .set({ checkAt: wait === undefined ? null : clock.after(wait) })
      .where(and(eq(cardBookings.enquiryId, enquiry.id), eq(cardBookings.checkAt, retryAt)));
  });
}
