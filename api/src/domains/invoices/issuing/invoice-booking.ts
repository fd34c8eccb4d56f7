import { DAY } from '@touchline/shared/contracts';
import { vatOn, type Price } from '@touchline/shared/contracts/bookings/split-price';
import { grossOf } from '@touchline/shared/contracts/invoices/describe-invoice';
import type { Context } from '../../../kernel';
import type { Enquiry } from '../../bookings/tables';
import { invoiceParties } from '../details/invoice-parties';
import { creditedNumbers, invoicesOf, issue, standingAmounts, type Amounts } from './issue';

const less = (more: Amounts, fewer: Amounts): Amounts => ({
  feePence: more.feePence - fewer.feePence,
  travelPence: more.travelPence - fewer.travelPence,
  vatPence: more.vatPence - fewer.vatPence,
});

function reasonToInvoice({ status }: Enquiry, isFurther: boolean) {
  if (status === 'Cancelled') return 'What is owed for a cancelled booking.';
  return isFurther ? 'The price of the booking rose. This is for the difference.' : null;
}

/**
 * Issues whatever brings a booking's invoices to this price: a credit note for what has fallen, and
 * an invoice for what has risen. Call it inside `withEnquiry`. Repeating it does nothing.
 */
export async function invoiceBooking(
  context: Context,
  enquiry: Enquiry,
  price: Price,
  dueAt = context.clock.after(context.settings.PAYMENT_DUE_DAYS * DAY),
): Promise<void> {
  // VAT is the difference between two totals, so that the documents add up whatever the rounding.
  const withVat = (feePence: number, travelPence: number): Amounts => ({
    feePence,
    travelPence,
    vatPence: vatOn(feePence + travelPence, enquiry.vatPercent),
  });
  const issued = await invoicesOf(context.db, enquiry.id);
  const latest = issued.findLast(({ kind }) => kind === 'invoice');
  const standing = standingAmounts(issued);
  const kept = withVat(
    Math.min(standing.feePence, price.feePence),
    Math.min(standing.travelPence, price.travelPence),
  );

  const fallen = less(standing, kept);
  if (latest && grossOf(fallen) > 0) {
    const { sellerId, seller, buyer } = latest;
    const cause = enquiry.status === 'Cancelled' ? 'booking was cancelled' : 'price was reduced';
    await issue(context, enquiry, {
      ...{ ...fallen, sellerId, seller, buyer },
      kind: 'creditNote',
      dueAt: null,
      reason: `Against ${creditedNumbers(issued)}, as the ${cause}.`,
    });
  }

  const risen = less(withVat(price.feePence, price.travelPence), kept);
  const sellerId = enquiry.playerId ?? latest?.sellerId;
  if (sellerId && grossOf(risen) > 0) {
    const { seller = latest?.seller ?? null, buyer = latest?.buyer ?? null } = await invoiceParties(
      context,
      enquiry,
    );
    await issue(context, enquiry, {
      ...{ ...risen, sellerId, seller, buyer, dueAt },
      kind: 'invoice',
      reason: reasonToInvoice(enquiry, latest !== undefined),
    });
  }
}
