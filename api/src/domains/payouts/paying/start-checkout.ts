import { formatDate, formatPence, HOUR } from '@touchline/shared/contracts';
import type { Bill } from '@touchline/shared/contracts/payouts/card-payment';
import { Refusal, withStripe, type Context } from '../../../kernel';
import { loadParties, referenceOf } from '../../bookings';
import type { Enquiry } from '../../bookings/tables';
import { updateCardBooking, withMoney, type Money } from '../money/card-booking';
import { checkBooking } from '../money/check-booking';
import { transferGroupOf } from '../money/transfer-group';
import { cardCheckouts } from '../tables';
import { billOf } from './bill';
import { expireUnwanted, openCheckoutsOf } from './checkouts';

/** Stripe keeps a checkout for a day. One near its end is not handed out again. */
const REUSE_MS = 23 * HOUR;

interface Wanted {
  /** What the payer was shown. */
  pence: number;
  returnPath: string;
}

function obstacleTo({ state, chargePence, dueAt }: Bill, pence: number) {
  if (state === 'frozen')
    return 'This payment is being looked into, so nothing can be paid for now.';
  if (state === 'notDue') return `Payment opens on ${formatDate(dueAt)}.`;
  if (state === 'paid') return 'This booking has been paid for already.';
  if (chargePence === 0) return 'There is nothing to pay for this booking.';
  if (chargePence !== pence) return `The amount due has changed to ${formatPence(chargePence)}.`;
  return undefined;
}

/** The checkout that is already open for just this, so that a second click or tab opens no other. */
async function reusable(context: Context, money: Money, { pence, returnPath }: Wanted) {
  const obstacle = obstacleTo(billOf(context, money), pence);
  if (obstacle) throw new Refusal('conflict', obstacle);

  const open = await openCheckoutsOf(context.db, money.enquiry);
  const latest = open.find(({ id }) => id === money.booking.checkoutId);
  const isSame = latest?.pence === pence && latest.returnPath === returnPath;
  return isSame && latest.createdAt > context.clock.after(-REUSE_MS) ? latest.url : undefined;
}

/** Gives the address at Stripe where what is due can be paid. */
export async function startCheckout(
  context: Context,
  enquiry: Enquiry,
  wanted: Wanted,
): Promise<string> {
  const { db, clock, settings } = context;
  // A colleague may have paid a moment ago, with the webhook still on its way.
  await checkBooking(context, enquiry);
  const existing = await withMoney(db, enquiry, (money) => reusable(context, money, wanted));
  if (existing) return existing;

  const { names } = await loadParties(db, enquiry);
  const reference = referenceOf(enquiry.id);
  const name = `${enquiry.topic} with ${names.player}, booking ${reference}`;
  const back = settings.PUBLIC_URL + wanted.returnPath;

  return withStripe(context, async (stripe) => {
    const { id, url } = await stripe.checkout.sessions.create({
      mode: 'payment',
      allowed_payment_method_types: ['card'],
      client_reference_id: transferGroupOf(enquiry),
      line_items: [
        {
          quantity: 1,
          price_data: { currency: 'gbp', unit_amount: wanted.pence, product_data: { name } },
        },
      ],
      payment_intent_data: { transfer_group: transferGroupOf(enquiry), description: name },
      success_url: `${back}?checkout=finished`,
      cancel_url: `${back}?checkout=unfinished`,
    });
    if (!url) throw new Error('Stripe gave a checkout no address.');

    // Nobody learns the address of one that is not recorded here, so it can be left to expire.
    const chosen = await withMoney(db, enquiry, async (money) => {
      const rival = await reusable(context, money, wanted);
      if (rival) return rival;
      const now = clock.now();
      await db
        .insert(cardCheckouts)
        .values({ ...wanted, id, url, enquiryId: enquiry.id, createdAt: now });
      await updateCardBooking(db, enquiry.id, { checkoutId: id, checkAt: now });
      return url;
    });
    await expireUnwanted(context, stripe, enquiry);
    return chosen;
  });
}
