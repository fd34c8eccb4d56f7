import { on, stripeConnectEvent, stripeEvent } from '@touchline/api/kernel';
import { DAY, MINUTE, SECOND } from '@touchline/shared/contracts';
import { startPayingSite } from './testing/start-paying-site';

// The stand-in's own rules, which every other test of payments leans on.

const site = await startPayingSite();
const { stripe, controls, standIn } = site;
const BACK = 'http://localhost:3000/back';

const heard = [];
site.context.listeners.push(
  on(stripeEvent, (_, { type }) => heard.push(type)),
  on(stripeConnectEvent, (_, { type, account }) => heard.push(`${type} ${account}`)),
);

beforeEach(async () => {
  jest.restoreAllMocks();
  controls.failWebhooks();
  await standIn.catchUp();
  heard.length = 0;
});

const newAccount = () =>
  stripe.accounts.create({
    country: 'GB',
    capabilities: { transfers: { requested: true } },
    controller: {
      stripe_dashboard: { type: 'express' },
      fees: { payer: 'application' },
      losses: { payments: 'application' },
    },
  });

const linkTo = ({ id }) =>
  stripe.accountLinks.create({
    account: id,
    type: 'account_onboarding',
    refresh_url: `${BACK}?expired`,
    return_url: BACK,
  });

async function payee(state = 'verified') {
  const account = await newAccount();
  await site.onboard((await linkTo(account)).url, state);
  return account.id;
}

const newCheckout = (changes) =>
  stripe.checkout.sessions.create({
    mode: 'payment',
    allowed_payment_method_types: ['card'],
    line_items: [
      {
        quantity: 1,
        price_data: { currency: 'gbp', unit_amount: 1000, product_data: { name: 'A' } },
      },
    ],
    payment_intent_data: { transfer_group: crypto.randomUUID() },
    success_url: BACK,
    cancel_url: BACK,
    ...changes,
  });

async function paid(card = 'works') {
  const { id, url } = await newCheckout();
  await site.open(url, card);
  const expand = ['payment_intent.latest_charge'];
  return (await stripe.checkout.sessions.retrieve(id, { expand })).payment_intent.latest_charge;
}

const send = ({ id }, destination, amount, options) =>
  stripe.transfers.create(
    { amount, currency: 'gbp', destination, source_transaction: id },
    options,
  );

const transfersOf = async ({ transfer_group }) =>
  (await stripe.transfers.list({ transfer_group })).data.map(({ amount }) => amount);

test('an account link opens once, and for five minutes', async () => {
  const account = await newAccount();
  const [used, old] = [await linkTo(account), await linkTo(account)];
  const leadsTo = async ({ url }) => (await site.open(url)).headers.location;
  expect(await leadsTo(used)).toContain('/onboarding/');
  expect(await leadsTo(used)).toBe(`${BACK}?expired`);
  site.clock.advance(5 * MINUTE);
  expect(await leadsTo(old)).toBe(`${BACK}?expired`);
  await expect(stripe.accounts.createLoginLink(account.id)).rejects.toThrow('completed onboarding');
});

test("an account's events go to the Connect endpoint, and a deadline restricts it", async () => {
  const [account, charge] = [await payee('warned'), await paid()];
  expect(heard).toContain(`account.updated ${account}`);
  await send(charge, account, 100);
  site.clock.advance(14 * DAY);
  await expect(send(charge, account, 100)).rejects.toMatchObject({
    code: 'insufficient_capabilities_for_transfer',
  });
});

test('a checkout outlasts a declined card and a refused approval, and takes one payment', async () => {
  const { id, url } = await newCheckout();
  expect((await site.open(url, 'fails')).body).toContain('declined');
  expect((await site.answer(url, 'approve')).statusCode).toBe(402);
  expect((await site.open(url, 'asks')).body).toContain('3-D Secure');
  expect((await site.answer(url, 'refuse')).body).toContain('did not approve');
  await site.open(url, 'asks');
  expect((await site.answer(url, 'approve')).headers.location).toBe(BACK);
  await site.open(url, 'works');

  const { payment_intent } = await stripe.checkout.sessions.retrieve(id);
  const { data } = await stripe.charges.list({ payment_intent });
  expect(data.map(({ status }) => status)).toEqual(['succeeded', 'failed']);
  await expect(stripe.checkout.sessions.expire(id)).rejects.toThrow('Only an open session');
});

test('a checkout expires, and no sooner than 30 minutes', async () => {
  const inMinutes = (count) => Math.floor(site.clock.after(count * MINUTE).getTime() / SECOND);
  await expect(newCheckout({ expires_at: inMinutes(29) })).rejects.toThrow('30 minutes');
  const { url } = await newCheckout({ expires_at: inMinutes(31) });
  site.clock.advance(31 * MINUTE);
  expect((await site.open(url, 'works')).body).toContain('has ended');
  await standIn.catchUp();
  expect(heard).toEqual(['checkout.session.expired']);
});

test('transfers total no more than their charge, and are reversed only from a balance', async () => {
  const [account, charge] = [await payee(), await paid()];
  const { id } = await send(charge, account, 800);
  await expect(send(charge, account, 201)).rejects.toThrow('must not exceed');
  await stripe.refunds.create({ charge: charge.id });
  expect(await transfersOf(charge)).toEqual([800]);

  await stripe.transfers.createReversal(id, { amount: 300 });
  await expect(stripe.transfers.createReversal(id, { amount: 501 })).rejects.toThrow('less left');
  await controls.payOut(account);
  await expect(stripe.transfers.createReversal(id)).rejects.toMatchObject({
    code: 'balance_insufficient',
  });
});

test('a disputed charge is refunded only once the dispute is won, and silence loses it', async () => {
  const [won, ignored] = [await paid('disputed'), await paid('disputed')];
  const disputeOf = async ({ id }) => (await stripe.disputes.list({ charge: id })).data[0];
  const refund = ({ id }) => stripe.refunds.create({ charge: id });
  await expect(refund(won)).rejects.toMatchObject({ code: 'charge_disputed' });
  await controls.closeDispute((await disputeOf(won)).id, 'won');
  expect(await refund(won)).toMatchObject({ amount: 1000 });
  site.clock.advance(14 * DAY);
  expect(await disputeOf(ignored)).toMatchObject({ status: 'lost', amount: 1000 });
});

test('an idempotency key fetches a lost reply for a day, and then acts again', async () => {
  const [account, charge] = [await payee(), await paid()];
  const sendOnce = (amount) => send(charge, account, amount, { idempotencyKey: charge.id });
  controls.failNext('POST /v1/transfers', 'before');
  controls.failNext('POST /v1/transfers', 'after');
  await expect(sendOnce(100)).rejects.toMatchObject({ statusCode: 503 });
  expect(await transfersOf(charge)).toEqual([]);
  await expect(sendOnce(100)).rejects.toMatchObject({ statusCode: 500 });
  await sendOnce(100);
  await expect(sendOnce(200)).rejects.toMatchObject({ type: 'StripeIdempotencyError' });
  expect(await transfersOf(charge)).toEqual([100]);

  site.clock.advance(DAY);
  controls.failNext('POST /v1/transfers', 'after-for-good');
  await expect(sendOnce(100)).rejects.toMatchObject({ statusCode: 500 });
  await expect(sendOnce(100)).rejects.toMatchObject({ statusCode: 500 });
  expect(await transfersOf(charge)).toEqual([100, 100]);
});

test('a reply can be held back after its call has acted', async () => {
  const [account, charge] = [await payee(), await paid()];
  const held = controls.holdNext('POST /v1/transfers');
  const sending = send(charge, account, 100);
  const release = await held;
  expect(await transfersOf(charge)).toEqual([100]);
  release();
  expect(await sending).toMatchObject({ amount: 100 });
});

test('webhooks can be repeated, late and lost', async () => {
  const faults = { 'charge.succeeded': 'late', 'payment_intent.succeeded': 'lost' };
  controls.failWebhooks(({ type }) => faults[type] ?? 'repeated');
  await paid();
  await controls.deliverLate();
  expect(heard).toEqual([...Array(2).fill('checkout.session.completed'), 'charge.succeeded']);
});

describe('the Connect endpoint', () => {
  const url = '/api/payments/connect-webhook';
  const secret = site.settings.STRIPE_CONNECT_WEBHOOK_SECRET;
  const event = {
    object: 'event',
    type: 'account.updated',
    account: 'acct_1',
    data: { object: {} },
  };

  test("refuses the other endpoint's secret, and everything while it has none", async () => {
    expect((await site.sendEvent(event, { url })).statusCode).toBe(400);
    jest.replaceProperty(site.settings, 'STRIPE_CONNECT_WEBHOOK_SECRET', undefined);
    expect((await site.sendEvent(event, { url, secret })).statusCode).toBe(503);
    expect(heard).toEqual([]);
  });

  test('accepts and ignores an event of the other mode', async () => {
    const reply = await site.sendEvent({ ...event, livemode: true }, { url, secret });
    expect([reply.statusCode, heard]).toEqual([200, []]);
  });
});
