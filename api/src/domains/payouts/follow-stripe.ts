import { lte } from 'drizzle-orm';
import type Stripe from 'stripe';
import { ignoreRefusal, unlessUnknown, withStripe, type Context } from '../../kernel';
import { selectCardBookings } from './money/card-booking';
import { checkBooking } from './money/check-booking';
import { idOf } from './money/read-stripe';
import { bookingOfGroup } from './money/transfer-group';
import { cardBookings } from './tables';

/** The events about bookings that Stripe's endpoint must send. */
export const PAYMENT_EVENTS: Stripe.Event['type'][] = [
  'charge.dispute.closed',
  'charge.dispute.created',
  'charge.dispute.updated',
  'charge.refunded',
  'checkout.session.completed',
  'checkout.session.expired',
  'refund.failed',
  'transfer.reversed',
];

const CHECKS_A_SWEEP = 500;

async function groupIn(context: Context, event: Stripe.Event): Promise<string | null> {
  const about = event.data.object as
    Stripe.Checkout.Session | Stripe.Charge | Stripe.Transfer | Stripe.Refund | Stripe.Dispute;
  if (about.object === 'checkout.session') return about.client_reference_id;
  if (about.object === 'charge' || about.object === 'transfer') return about.transfer_group;
  const charge = await withStripe(context, (stripe) => stripe.charges.retrieve(idOf(about.charge)));
  return charge.transfer_group;
}

/** An event says only which booking to check, so its order and its repeats do not matter. */
export async function followEvent(context: Context, event: Stripe.Event): Promise<void> {
  if (!PAYMENT_EVENTS.includes(event.type)) return;
  const enquiry = await bookingOfGroup(
    context.db,
    (await unlessUnknown(groupIn(context, event))) ?? null,
  );
  if (enquiry) await checkBooking(context, enquiry);
}

/** Checks the bookings whose time has come. One that fails holds up no other. */
export async function checkDueBookings(context: Context): Promise<void> {
  const due = await selectCardBookings(context.db)
    .where(lte(cardBookings.checkAt, context.clock.now()))
    .orderBy(cardBookings.checkAt)
    .limit(CHECKS_A_SWEEP);

  const failures: unknown[] = [];
  for (const { enquiry } of due) {
    await ignoreRefusal(checkBooking(context, enquiry)).catch((error: unknown) =>
      failures.push(error),
    );
  }
  if (failures.length > 0) throw new AggregateError(failures, 'Some bookings could not be checked');
}
