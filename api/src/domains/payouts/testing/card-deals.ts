import { DAY } from '@touchline/shared/contracts';
import { isNull } from 'drizzle-orm';
import { setUpPayouts } from '../../../../../sandbox/src/factories/set-up-payouts';
import { startPayingSite } from '../../../../../sandbox/src/stripe/testing/start-paying-site';
import { resetAfterEach } from '../../../testing/reset-after-each';
import { act, book, inDays, sign, someTerms } from '../../bookings/testing/deals';
import { publish } from '../../talent/testing/publish';
import { paymentProblems } from '../tables';

export const startCardSite = (env) =>
  startPayingSite({
    BOOKING_PAYMENTS: 'true',
    TRIAL_DAYS: '3650',
    CHECKOUT_LIMIT_PER_ACCOUNT: '100000',
    COMMENT_LIMIT_PER_ACCOUNT: '100000',
    ENQUIRY_LIMIT_PER_ACCOUNT: '100000',
    ...env,
  });

/** Gives a player or club the `account` at Stripe that they are paid into. */
export async function withPayouts(site, payee) {
  return Object.assign(payee, { account: (await setUpPayouts(site, payee.tenant.id)).accountId });
}

const total = (records) => records.reduce((sum, { amount }) => sum + amount, 0);

/** What the stand-in itself has of a booking's money, read with none of the site's code. */
export function atStripe(site, guid) {
  const { records } = site.controls;
  const inGroup = ({ transfer_group }) => transfer_group === `booking_${guid}`;
  const charges = records.charges.filter(
    (charge) => inGroup(charge) && charge.status === 'succeeded',
  );
  const ofCharges = ({ charge }) => charges.some(({ id }) => id === charge);
  const refunds = records.refunds.filter(ofCharges);
  const disputes = records.disputes.filter(ofCharges);
  const transfers = records.transfers.filter(inGroup);
  return {
    ...{ charges, refunds, disputes, transfers },
    charged: total(charges),
    refunded: total(refunds.filter(({ status }) => status !== 'failed')),
    chargedBack: total(disputes.filter(({ status }) => status !== 'won')),
    sentTo: (payee) =>
      transfers
        .filter(({ destination }) => destination === payee?.account)
        .reduce((sum, { amount, amount_reversed }) => sum + amount - amount_reversed, 0),
  };
}

/** What tests do with one booking that is paid by card. */
export function cardDeal(site, { guid, buyer, player, club }) {
  const payment = (side = buyer) => side.call('GET /cardPayments/get', { guid });

  async function checkout(input) {
    const { payKey: key, chargePence: pence } = await payment();
    return site.visitor().send('POST /cardPayments/startCheckout', { key, pence, ...input });
  }

  return {
    ...{ guid, buyer, player, club, payment, checkout },
    atStripe: () => atStripe(site, guid),

    async pay(card = 'works') {
      await site.open((await checkout()).data.url, card);
      await site.standIn.catchUp();
    },

    /** Agrees new terms, and runs no sweep. */
    async change(terms) {
      const { date } = this;
      await act(buyer, guid, 'proposeChange', {
        terms: someTerms(site, { date, travel: '25', ...terms }),
      });
      expect((await act(player, guid, 'acceptChange')).messages).toEqual([]);
    },

    cancel: async (side = buyer) =>
      expect((await act(side, guid, 'cancel', { text: 'Rain' })).messages).toEqual([]),

    /** Lets the booking complete by itself, if it is no more than ten days away. */
    complete: () => site.advance(15 * DAY),
  };
}

/** £600 and £25 of travel, for a new player of an option 1 club. Both have set up payouts. */
export async function aCardBooking(site, { days = 10, isClubReady = true, person, ...terms } = {}) {
  const [buyer, club] = [await site.company(), await site.club()];
  const player = await withPayouts(site, await publish(site, { person }));
  if (isClubReady) await withPayouts(site, club);
  await sign(site, club, player, 1);
  const date = inDays(site, days);
  const guid = await book(site, buyer, player, { date, fee: '600', travel: '25', ...terms });
  return { ...cardDeal(site, { guid, buyer, player, club }), date };
}

/** Puts the site and the stand-in back after each test, so that no booking meets another's faults. */
export async function resetCardSite(site) {
  await site.standIn.catchUp();
  const restoreStripe = site.standIn.save();
  afterEach(async () => {
    site.controls.failCalls();
    site.controls.failWebhooks(() => 'lost');
    await site.standIn.catchUp();
    site.controls.failWebhooks();
    restoreStripe();
  });
  await resetAfterEach(site);
}

export const openProblems = (site) =>
  site.db
    .select()
    .from(paymentProblems)
    .where(isNull(paymentProblems.closedAt))
    .orderBy(paymentProblems.id);
