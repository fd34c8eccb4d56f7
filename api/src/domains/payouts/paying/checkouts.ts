import { and, eq, inArray } from 'drizzle-orm';
import type Stripe from 'stripe';
import type { Context, Database } from '../../../kernel';
import type { Enquiry } from '../../bookings/tables';
import { withMoney } from '../money/card-booking';
import { cardCheckouts } from '../tables';
import { billOf } from './bill';

export const openCheckoutsOf = (db: Database, { id }: Enquiry) =>
  db
    .select()
    .from(cardCheckouts)
    .where(and(eq(cardCheckouts.enquiryId, id), cardCheckouts.isOpen))
    .orderBy(cardCheckouts.createdAt);

export async function closeCheckouts(db: Database, ids: string[]) {
  if (ids.length === 0) return;
  await db.update(cardCheckouts).set({ isOpen: false }).where(inArray(cardCheckouts.id, ids));
}

/** Those that have been paid or have expired since they were last looked at. */
export async function endedCheckouts({ db }: Context, stripe: Stripe, enquiry: Enquiry) {
  const ended = [];
  for (const { id } of await openCheckoutsOf(db, enquiry)) {
    if ((await stripe.checkout.sessions.retrieve(id)).status !== 'open') ended.push(id);
  }
  return ended;
}

/** Leaves only the latest checkout open, and that only while it is for what is due. */
export async function expireUnwanted(context: Context, stripe: Stripe, enquiry: Enquiry) {
  const { db } = context;
  const unwanted = await withMoney(db, enquiry, async (money) => {
    const { chargePence } = billOf(context, money);
    const open = await openCheckoutsOf(db, enquiry);
    return open.filter(({ id, pence }) => id !== money.booking.checkoutId || pence !== chargePence);
  });

  for (const { id } of unwanted) {
    try {
      await stripe.checkout.sessions.expire(id);
      await closeCheckouts(db, [id]);
    } catch (error) {
      // It was paid at the last moment, which the next check finds and puts right.
      if (!(error instanceof stripe.errors.StripeInvalidRequestError)) throw error;
    }
  }
}
