import { DAY, formatPence, SECOND } from '@touchline/shared/contracts';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { and, eq, gte, inArray, isNotNull, isNull, sql } from 'drizzle-orm';
import type Stripe from 'stripe';
import { ignoreRefusal, only, withStripe, type Context, type Database } from '../../../kernel';
import { enquiries } from '../../bookings/tables';
import { followMissedSettlements } from '../follow-booking';
import { heldPence } from '../money/balance';
import { checkBooking } from '../money/check-booking';
import { PAGE } from '../money/read-stripe';
import { bookingOfGroup, isBookingGroup, transferGroupOf } from '../money/transfer-group';
import { cardBookings, cardMovements, paymentProblems, reconciliations } from '../tables';
import { closeProblem, openProblem } from './problems';

/** Banks allow about 120 days for a chargeback, counted from the event and not from the payment. */
const WINDOW_MS = 180 * DAY;

/** A charge or a transfer: its amount, and how much of that has been refunded or reversed. */
interface Summary {
  group: string | null;
  pence: number;
  undone: number;
}

async function listAtStripe(stripe: Stripe, since: Date) {
  const recent = { ...PAGE, created: { gte: Math.floor(since.getTime() / SECOND) } };
  const summaries = new Map<string, Summary>();
  const disputed = new Set<string | null>();

  for await (const charge of stripe.charges.list(recent)) {
    const { id, transfer_group: group, amount: pence, amount_refunded: undone } = charge;
    if (charge.status !== 'succeeded' || !isBookingGroup(group)) continue;
    summaries.set(id, { group, pence, undone });
    if (charge.disputed) disputed.add(group);
  }
  for await (const transfer of stripe.transfers.list(recent)) {
    const { id, transfer_group: group, amount: pence, amount_reversed: undone } = transfer;
    summaries.set(id, { group, pence, undone });
  }
  return { summaries, disputed };
}

async function listRecorded({ db }: Context, since: Date) {
  const rows = await db
    .select({ movement: cardMovements, guid: enquiries.guid })
    .from(cardMovements)
    .innerJoin(enquiries, eq(enquiries.id, cardMovements.enquiryId))
    .where(
      and(
        gte(cardMovements.createdAt, since),
        inArray(cardMovements.kind, ['payment', 'transfer', 'refund', 'refundFailed', 'reversal']),
      ),
    )
    .orderBy(cardMovements.id);

  const summaries = new Map<string, Summary>();
  for (const { movement, guid } of rows) {
    const { kind, stripeId, transferId, chargeId, pence } = movement;
    if (kind === 'payment' || kind === 'transfer') {
      summaries.set(stripeId ?? '', { group: transferGroupOf({ guid }), pence, undone: 0 });
      continue;
    }
    const original = summaries.get(transferId ?? chargeId);
    if (original) original.undone += kind === 'refundFailed' ? -pence : pence;
  }
  return summaries;
}

/** Checks each booking whose record is not what Stripe shows. The check reports what it cannot explain. */
async function compareMovements(context: Context) {
  const { db, clock } = context;
  const since = clock.after(-WINDOW_MS);
  const recorded = await listRecorded(context, since);
  const { summaries, disputed: groups } = await withStripe(context, (stripe) =>
    listAtStripe(stripe, since),
  );

  for (const [id, { group, pence, undone }] of [...summaries, ...recorded]) {
    const isSame = (other?: Summary) => other?.pence === pence && other.undone === undone;
    if (isSame(recorded.get(id)) && isSame(summaries.get(id))) continue;
    if (await bookingOfGroup(db, group)) groups.add(group);
    else {
      const detail = `Stripe has ${id}, for ${formatPence(pence)}, which belongs to no booking here.`;
      await openProblem(context, { kind: 'difference', subject: id, pence, detail });
    }
  }
  for (const group of groups) {
    const enquiry = await bookingOfGroup(db, group);
    // The sweep repeats a check that fails.
    if (enquiry) await ignoreRefusal(checkBooking(context, enquiry));
  }
}

export async function totalHeld(db: Database): Promise<number> {
  const pence = sql`coalesce(sum(${heldPence}), 0)`.mapWith(Number);
  return only(
    await db.select({ pence }).from(cardBookings).where(isNotNull(cardBookings.heldSince)),
  ).pence;
}

/** Stripe's fees, and automatic payouts to the operator's bank, come out of the same balance. */
async function compareBalance(context: Context) {
  const before = await totalHeld(context.db);
  const { available, pending } = await withStripe(context, (stripe) => stripe.balance.retrieve());
  // Money that comes or goes while Stripe answers is no difference.
  const held = Math.min(before, await totalHeld(context.db));
  const balance = [...available, ...pending]
    .filter(({ currency }) => currency === 'gbp')
    .reduce((sum, { amount }) => sum + amount, 0);

  const problem = { kind: 'difference', subject: 'balance' } as const;
  if (held === 0 || balance >= held) return closeProblem(context, problem);
  const detail = `${formatPence(held)} is held for bookings, but the balance at Stripe is ${formatPence(balance)}. Add funds there, and turn off automatic payouts.`;
  await openProblem(context, { ...problem, pence: held - balance, detail }, 'again');
}

/** Once a day, compares the site's record with Stripe's. One that fails is begun again by the next sweep. */
export async function reconcile(context: Context): Promise<void> {
  const { db, clock } = context;
  const day = inLondon(clock.now()).date;
  if ((await db.$count(reconciliations, eq(reconciliations.day, day))) > 0) return;
  if ((await db.select().from(cardBookings).limit(1)).length === 0) return;

  await followMissedSettlements(context);
  await compareMovements(context);
  await compareBalance(context);
  const isOpenDifference = and(
    eq(paymentProblems.kind, 'difference'),
    isNull(paymentProblems.closedAt),
  );
  const differences = await db.$count(paymentProblems, isOpenDifference);
  await db
    .insert(reconciliations)
    .values({ day, differences, finishedAt: clock.now() })
    .onConflictDoNothing();
}
