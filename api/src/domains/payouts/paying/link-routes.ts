import { DAY } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { and, eq, gt, isNotNull, isNull, or } from 'drizzle-orm';
import { found, Refusal, route, type Context } from '../../../kernel';
import { loadParties, referenceOf } from '../../bookings';
import { enquiries } from '../../bookings/tables';
import { invoiceFile, invoicesOf } from '../../invoices';
import { paidPence } from '../money/balance';
import { loadMoney, selectCardBookings } from '../money/card-booking';
import { checkBooking } from '../money/check-booking';
import { cardBookings } from '../tables';
import { billOf } from './bill';
import { startCheckout } from './start-checkout';

/** A link still gives its invoices for this long after the booking, and for as long as anything is owed. */
const AFTERLIFE_MS = 90 * DAY;

async function bookingOfLink({ db, clock }: Context, key: string) {
  const { payKey, settledAt, pricePence } = cardBookings;
  const isLive = or(
    isNull(settledAt),
    gt(settledAt, clock.after(-AFTERLIFE_MS)),
    gt(pricePence, paidPence),
  );
  const [row] = await selectCardBookings(db).where(
    and(eq(payKey, key), isNotNull(enquiries.buyerId), isLive),
  );
  if (row) return row.enquiry;
  throw new Refusal(
    'not-found',
    'This link is incomplete or has expired. Please ask whoever sent it for the booking’s details.',
  );
}

/** The buyer pays through the same key as a colleague with no account. */
export const linkRoutes = [
  route('GET /cardPayments/getByLink', {
    access: 'public',
    rateLimit: 'LOOKUP',
    async handle({ input }, context) {
      const { db } = context;
      const enquiry = await bookingOfLink(context, input.key);
      const { names } = await loadParties(db, enquiry);
      const invoices = await invoicesOf(db, enquiry.id);
      return {
        ...billOf(context, await loadMoney(db, enquiry)),
        ...names,
        reference: referenceOf(enquiry.id),
        topic: enquiry.topic,
        startsAt: enquiry.startsAt,
        isCancelled: enquiry.status === 'Cancelled',
        invoices: invoices.map(({ number, kind }) => ({
          number,
          isCreditNote: kind === 'creditNote',
        })),
      };
    },
  }),

  route('GET /cardPayments/getInvoice', {
    access: 'public',
    rateLimit: 'LINK',
    async handle({ input }, context) {
      const { id } = await bookingOfLink(context, input.key);
      const invoices = await invoicesOf(context.db, id);
      return invoiceFile(
        found(
          invoices.filter(({ number }) => number === input.number),
          'invoice',
        ),
      );
    },
  }),

  route('POST /cardPayments/startCheckout', {
    access: 'public',
    inPerson: true,
    rateLimit: 'CHECKOUT',
    async handle({ input: { key, pence, returnTo } }, context) {
      const enquiry = await bookingOfLink(context, key);
      const returnPath = returnTo === 'thread' ? paths.enquiry(enquiry.guid) : paths.payLink(key);
      return { url: await startCheckout(context, enquiry, { pence, returnPath }) };
    },
  }),

  route('POST /cardPayments/confirm', {
    access: 'public',
    inPerson: true,
    rateLimit: 'CHECKOUT',
    handle: async ({ input }, context) =>
      checkBooking(context, await bookingOfLink(context, input.key)),
  }),
];
