import { createTestClock, startTestSite } from '@touchline/api/testing';
import { DAY, SECOND } from '@touchline/shared/contracts';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Stripe from 'stripe';
import { startStripe } from '..';

/** Long enough for a renewal to be charged, even in a leap year. */
export const YEAR = 367 * DAY;

/** The real API with the real SDK, pointed at the stand-in. */
export async function startPayingSite(env) {
  const dataDir = mkdtempSync(join(tmpdir(), 'touchline-stripe-'));
  const options = { dataDir, clock: createTestClock(), publicUrl: 'http://localhost:3000' };
  const standIn = await startStripe(options);
  const site = await startTestSite(
    { ...standIn.env, ...env },
    {
      clock: options.clock,
      extend: ({ app }) => app.register(standIn.routes),
    },
  );
  afterAll(async () => {
    await standIn.close();
    rmSync(dataDir, { recursive: true });
  });

  const open = (url, card) =>
    site.app.inject({
      url: new URL(url).pathname,
      ...(card && { method: 'POST', payload: { card } }),
    });

  const answer = (url, outcome) =>
    site.app.inject({ method: 'POST', url: new URL(url).pathname, payload: { outcome } });

  const stripe = clientOf(standIn);

  async function subscribe(buyer, input, card = 'works') {
    const checkout = await buyer.call('POST /payments/createCheckoutSession', input);
    await open(checkout.url, card);
    await standIn.catchUp();
    return checkout;
  }

  return {
    ...site,
    options,
    standIn,
    stripe,
    /** Opens a hosted page; with a `card`, submits it. */
    open,

    /** Answers a hosted page that asks what happens next. */
    answer,

    /** Opens an account link and goes through hosted onboarding, to end in a state. */
    async onboard(url, outcome = 'verified') {
      const reply = await answer((await open(url)).headers.location, outcome);
      await standIn.catchUp();
      return reply;
    },

    /** Faults, and what banks and Stripe's reviewers do. */
    controls: standIn.controls,

    subscribe,
    sendEvent: (event, options) => sendEvent(site, event, options),

    /** A player who has paid, with their `customer` and `subscription` at Stripe. */
    async subscriber(input, card) {
      const player = await site.player();
      await subscribe(player, input, card);
      const { paymentCustomerId: customer } = await subscriptionOf(player);
      const [subscription] = (await stripe.subscriptions.list({ customer })).data;
      return Object.assign(player, { customer, subscription });
    },

    async changeCard(buyer, card) {
      await open((await buyer.call('POST /payments/createPortalSession')).url, card);
      await standIn.catchUp();
    },

    /** Moves time for the stand-in and the site. Earlier mail goes first, so that it keeps its order. */
    async advance(ms) {
      await site.deliverMail();
      site.clock.advance(ms);
      await standIn.catchUp();
      await site.sweep();
    },

    subjectsOf: async ({ user }) => (await site.mailTo(user.email)).map(({ subject }) => subject),
  };
}

/** Posts an event to the site's webhook, signed. */
export function sendEvent(
  site,
  event,
  { secret = site.settings.STRIPE_WEBHOOK_SECRET, age = 0, url = '/api/payments/webhook' } = {},
) {
  const payload = JSON.stringify(event);
  const timestamp = Math.floor(site.clock.after(-age).getTime() / SECOND);
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
  return site.app.inject({
    method: 'POST',
    url,
    headers: { 'content-type': 'application/json', 'stripe-signature': signature },
    payload,
  });
}

/** What an operator could do in Stripe's dashboard. */
export function clientOf({ env }) {
  const { hostname: host, port } = new URL(env.STRIPE_API_URL);
  return new Stripe(env.STRIPE_SECRET_KEY, { host, port, protocol: 'http' });
}

export const subscriptionOf = (buyer) => buyer.call('GET /payments/getSubscription');
export const stateOf = async (buyer) => (await subscriptionOf(buyer)).standing.state;
export const invoicesOf = async (buyer) => (await buyer.call('POST /payments/getInvoices')).list;
export const totalsOf = async (buyer) => (await invoicesOf(buyer)).map(({ total }) => total);
export const statusesOf = async (buyer) => (await invoicesOf(buyer)).map(({ status }) => status);
