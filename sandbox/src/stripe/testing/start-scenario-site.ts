import { updateSubscription } from '@touchline/api/domains/billing';
import { stripeClient } from '@touchline/api/kernel';
import { startTestSite } from '@touchline/api/testing';
import { SECOND } from '@touchline/shared/contracts';
import { setTimeout as delay } from 'node:timers/promises';
import { sendEvent, startPayingSite, stateOf } from './start-paying-site';

const { STRIPE_TEST_KEY } = process.env;

/** How long Stripe may take to act. The stand-in has acted by the time that it answers. */
export const PATIENCE_MS = STRIPE_TEST_KEY ? 90 * SECOND : 0;

function startSite(env) {
  if (!STRIPE_TEST_KEY) return startPayingSite(env);
  if (!STRIPE_TEST_KEY.startsWith('sk_test_')) {
    throw new Error('STRIPE_TEST_KEY must start with sk_test_: the scenarios charge cards.');
  }
  return startTestSite({
    ...env,
    STRIPE_SECRET_KEY: STRIPE_TEST_KEY,
    STRIPE_WEBHOOK_SECRET: 'whsec_any',
  });
}

/** A site on Stripe if `STRIPE_TEST_KEY` is set, else on the stand-in, driven by the public API alone. */
export async function startScenarioSite(env) {
  const site = await startSite(env);
  const stripe = await stripeClient(site.settings);
  const seconds = () => Math.floor(site.clock.now().getTime() / SECOND);
  const forwarded = new Set();

  /** Stripe cannot reach this site, so its events are fetched and posted. */
  async function forwardEvents() {
    const { data } = await stripe.events.list({ limit: 100 });
    const fresh = data.filter(({ id }) => !forwarded.has(id)).reverse();
    for (const event of fresh) {
      forwarded.add(event.id);
      expect((await sendEvent(site, event)).statusCode).toBe(200);
    }
    if (fresh.length > 0) await forwardEvents();
  }

  /** Waits until `read` gives what is expected. */
  async function settles(read, expected) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      await forwardEvents();
      try {
        return expect(await read()).toEqual(expected);
      } catch (error) {
        if (Date.now() >= deadline) throw error;
        await delay(2 * SECOND);
      }
    }
  }

  const attach = async ({ customer }, card) =>
    (await stripe.paymentMethods.attach(card, { customer })).id;

  return {
    ...site,
    stripe,
    settles,

    /** No API can fill in Checkout's page, so this makes the subscription that its session offers. */
    async subscribe(buyer) {
      const clock = await stripe.testHelpers.testClocks.create({ frozen_time: seconds() });
      const { name } = buyer.tenant;
      const { email } = buyer.user;
      const { id: customer } = await stripe.customers.create({ name, email, test_clock: clock.id });
      await updateSubscription(site.db, buyer.tenant.id, { paymentCustomerId: customer });
      Object.assign(buyer, { customer, clockId: clock.id });

      const { sessionId } = await buyer.call('POST /payments/createCheckoutSession');
      const { amount_subtotal: unit_amount } = await stripe.checkout.sessions.expire(sessionId);
      const { id: product } = await stripe.products.create({ name: 'Scenario' });
      const price = { currency: 'gbp', unit_amount, product, recurring: { interval: 'year' } };
      await stripe.subscriptions.create({
        customer,
        default_payment_method: await attach(buyer, 'pm_card_visa'),
        items: [{ price_data: price }],
      });
      await settles(() => stateOf(buyer), 'active');
      return buyer;
    },

    /** Does what the customer portal does. */
    async changeCard(buyer, card) {
      const invoice_settings = { default_payment_method: await attach(buyer, card) };
      await stripe.customers.update(buyer.customer, { invoice_settings });
      const cardOf = async ({ customer }) =>
        (await stripe.subscriptions.list({ customer })).data[0].default_payment_method;
      await settles(() => cardOf(buyer), invoice_settings.default_payment_method);
    },

    /** Moves time for the site, and for one buyer at Stripe. */
    async advance({ clockId }, ms) {
      const { testClocks } = stripe.testHelpers;
      site.clock.advance(ms);
      await testClocks.advance(clockId, { frozen_time: seconds() });
      await settles(async () => (await testClocks.retrieve(clockId)).status, 'ready');
      await site.sweep();
    },
  };
}
