import { DAY, SECOND } from '@touchline/shared/contracts';
import { act, book, inDays, sign } from '../../../api/src/domains/bookings/testing/deals';
import { payoutAccounts } from '../../../api/src/domains/payouts/tables';
import { publish } from '../../../api/src/domains/talent/testing/publish';
import { PATIENCE_MS, startScenarioSite } from './testing/start-scenario-site';

const site = await startScenarioSite({ BOOKING_PAYMENTS: 'true' });
const { settles, stripe } = site;
const host = await site.host();

if (PATIENCE_MS) jest.setTimeout(6 * PATIENCE_MS);

async function stateOf(payee) {
  await payee.call('POST /payoutAccount/refresh');
  return (await payee.call('GET /payoutAccount/get')).state;
}

/** No API can fill in hosted onboarding, so this account is given Stripe's test details directly. */
async function withAccount(payee) {
  const { id } = await stripe.accounts.create({
    country: 'GB',
    controller: {
      stripe_dashboard: { type: 'none' },
      fees: { payer: 'application' },
      losses: { payments: 'application' },
      requirement_collection: 'application',
    },
    capabilities: { transfers: { requested: true } },
    business_type: 'individual',
    business_profile: { product_description: 'A scenario of booking payments' },
    individual: {
      first_name: 'Test',
      last_name: 'Payee',
      dob: { day: 1, month: 1, year: 1901 },
      address: { line1: 'address_full_match', city: 'Leeds', postal_code: 'LS1 1AA' },
    },
    external_account: {
      object: 'bank_account',
      country: 'GB',
      currency: 'gbp',
      routing_number: '108800',
      account_number: '00012345',
    },
    tos_acceptance: { date: Math.floor(Date.now() / SECOND), ip: '127.0.0.1' },
  });
  await site.db.insert(payoutAccounts).values({ tenantId: payee.tenant.id, accountId: id });
  await settles(() => stateOf(payee), 'ready');
  return Object.assign(payee, { account: id });
}

/** £600 and £25 of travel in three days' time, for a player of an option 1 club. */
async function aBooking() {
  const [buyer, club] = [await site.company(), await withAccount(await site.club())];
  const player = await withAccount(await publish(site));
  await sign(site, club, player, 1);
  const guid = await book(site, buyer, player, { date: inDays(site, 3), fee: '600', travel: '25' });
  const transfer_group = `booking_${guid}`;
  const payment = () => buyer.call('GET /cardPayments/get', { guid });
  const { payKey: key, chargePence: amount } = await payment();
  await buyer.call('POST /cardPayments/startCheckout', { key, pence: amount });

  return {
    ...{ guid, buyer, player, club },
    owed: async () => (await payment()).chargePence,

    /** Nor can any fill in Checkout, so this makes the payment that its session offers. */
    async pay(payment_method) {
      const details = { amount, currency: 'gbp', transfer_group, payment_method, confirm: true };
      try {
        return await stripe.paymentIntents.create({
          ...details,
          allowed_payment_method_types: ['card'],
        });
      } finally {
        await buyer.call('POST /cardPayments/confirm', { key });
      }
    },

    async complete() {
      site.clock.advance(4 * DAY);
      expect((await act(buyer, guid, 'complete')).messages).toEqual([]);
    },

    /** What the player and the club have been sent, according to Stripe. */
    async sent() {
      await site.sweep();
      const { data } = await stripe.transfers.list({ transfer_group });
      return [player, club].map(({ account }) =>
        data.filter(({ destination }) => destination === account).map(({ amount }) => amount),
      );
    },

    async problems() {
      const { list } = await host.call('GET /paymentProblems/list');
      return list.filter(({ booking }) => booking?.guid === guid).map(({ kind }) => kind);
    },
  };
}

async function answerDispute({ id: payment_intent }, uncategorized_text) {
  const [{ id }] = (await stripe.disputes.list({ payment_intent })).data;
  await stripe.disputes.update(id, { evidence: { uncategorized_text } });
}

test('setting up payouts makes an account that says what it needs', async () => {
  const player = await site.player();
  const start = () => player.call('POST /payoutAccount/startOnboarding');
  expect((await start()).url).not.toBe((await start()).url);
  expect(await stateOf(player)).toBe('unfinished');
  expect((await player.call('GET /payoutAccount/get')).missing).toContain('A UK bank account');
});

test('a declined card and an unanswered 3-D Secure pay nothing, and a good card pays both payees', async () => {
  const booking = await aBooking();
  await expect(booking.pay('pm_card_chargeCustomerFail')).rejects.toMatchObject({
    statusCode: 402,
  });
  expect((await booking.pay('pm_card_authenticationRequired')).status).toBe('requires_action');
  expect(await booking.owed()).toBe(62500);

  await booking.pay('pm_card_visa');
  expect([await booking.owed(), await booking.sent()]).toEqual([0, [[], []]]);
  await booking.complete();
  await settles(booking.sent, [[50500], [12000]]);
  expect(await booking.club.call('GET /payoutAccount/money')).toMatchObject({
    heldPence: 0,
    paidPence: 12000,
  });
});

test('a late cancellation refunds half the fee and the travel, and shares the rest', async () => {
  const booking = await aBooking();
  const { id: payment_intent } = await booking.pay('pm_card_visa');
  await act(booking.buyer, booking.guid, 'cancel', { text: 'Rain' });
  await settles(booking.sent, [[24000], [6000]]);
  expect((await stripe.refunds.list({ payment_intent })).data).toMatchObject([{ amount: 32500 }]);
});

test("a restricted player's money is held and reported, and the club is still paid", async () => {
  const booking = await aBooking();
  await booking.pay('pm_card_visa');
  await stripe.accounts.reject(booking.player.account, { reason: 'other' });
  await settles(() => stateOf(booking.player), 'rejected');
  await booking.complete();
  await settles(booking.sent, [[], [12000]]);
  expect(await booking.problems()).toEqual(['transferFailed']);
});

test('a chargeback holds the money until it is won', async () => {
  const booking = await aBooking();
  const payment = await booking.pay('pm_card_createDispute');
  await settles(booking.problems, ['chargeback']);
  await booking.complete();
  expect(await booking.sent()).toEqual([[], []]);
  await answerDispute(payment, 'winning_evidence');
  await settles(booking.sent, [[50500], [12000]]);
});

test('a chargeback that is lost leaves the booking unpaid', async () => {
  const booking = await aBooking();
  const payment = await booking.pay('pm_card_createDispute');
  await settles(booking.problems, ['chargeback']);
  await answerDispute(payment, 'losing_evidence');
  await settles(booking.problems, ['chargebackLost']);
  expect(await booking.owed()).toBe(62500);
});
