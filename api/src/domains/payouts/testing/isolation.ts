import { DAY } from '@touchline/shared/contracts';
import { theirs } from '../../../testing/isolation';
import { book } from '../../bookings/testing/deals';
import { aProfile } from '../../talent/testing/publish';
import { withPayouts } from './card-deals';

/** A booking between the victims whose card payment is overdue. */
async function unpaid({ site, company, player }) {
  const { BOOKING_PAYMENTS } = site.settings;
  site.settings.BOOKING_PAYMENTS = true;
  await player.call('POST /talent/saveProfile', aProfile());
  await withPayouts(site, player);
  await site.standIn.catchUp();
  const guid = await book(site, company, player);
  site.settings.BOOKING_PAYMENTS = BOOKING_PAYMENTS;
  site.clock.advance(4 * DAY);
  return { guid };
}

/** The booking's guid is tried as its key, and then the true one. */
const byLink = (rest) =>
  theirs('public', async (victims) => ({ key: (await unpaid(victims)).guid, ...rest }), {
    async rightful({ company }, input) {
      const { payKey: key } = await company.call('GET /cardPayments/get', { guid: input.key });
      const { invoices } = await company.call('GET /cardPayments/getByLink', { key });
      return { input: { ...input, key, ...(input.number && { number: invoices[0].number }) } };
    },
  });

export default {
  'GET /cardPayments/get': theirs('signed-in', unpaid, { rightful: 'company' }),
  'POST /cardPayments/cancelUnpaid': theirs('signed-in', unpaid, { rightful: 'player' }),
  'GET /cardPayments/getByLink': byLink(),
  'GET /cardPayments/getInvoice': byLink({ number: '1' }),
  'POST /cardPayments/startCheckout': byLink({ pence: 400_00 }),
  'POST /cardPayments/confirm': byLink(),
};
