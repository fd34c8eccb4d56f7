import type { Site } from '@touchline/api';
import type { Enquiry } from '@touchline/api/domains/bookings/tables';
import {
  billOf,
  checkBooking,
  loadMoney,
  startBookingCheckout,
} from '@touchline/api/domains/payouts';
import * as paths from '@touchline/shared/contracts/paths';

/** Pays what is due at the stand-in's checkout, and makes any refund or transfer that follows. */
export async function payByCard({ app, context }: Pick<Site, 'app' | 'context'>, enquiry: Enquiry) {
  const { chargePence: pence } = billOf(context, await loadMoney(context.db, enquiry));
  const url = await startBookingCheckout(context, enquiry, {
    pence,
    returnPath: paths.enquiry(enquiry.guid),
  });
  await app.inject({ method: 'POST', url: new URL(url).pathname });
  await checkBooking(context, enquiry);
}
