import { stripeClient } from '@touchline/api/kernel';
import { DAY, SECOND } from '@touchline/shared/contracts';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startStripe } from '.';
import {
  clientOf,
  startPayingSite,
  stateOf,
  statusesOf,
  subscriptionOf,
  totalsOf,
  YEAR,
} from './testing/start-paying-site';

const site = await startPayingSite();

afterEach(() => jest.restoreAllMocks());

const { subscriber } = site;

const webhook = (type, object, options) =>
  site.sendEvent({ id: `evt_${type}`, object: 'event', type, data: { object } }, options);

test('a trial is warned of, expires, and is renewed with a code', async () => {
  const player = await site.player();
  await site.advance(22 * DAY);
  expect(await site.subjectsOf(player)).toEqual([]);
  await site.advance(2 * DAY);
  await site.advance(DAY);
  expect(await stateOf(player)).toBe('trial');
  await site.advance(6 * DAY);
  await site.advance(DAY);
  expect(await stateOf(player)).toBe('expired');
  expect(await site.subjectsOf(player)).toEqual([
    'Your profile is no longer listed',
    expect.stringMatching(/^Your free trial ends on/),
  ]);
  const { tasks } = await player.call('GET /users/getDashboardInformation');
  expect(tasks[0].title).toBe('Renew your subscription');

  expect(
    await player.call('POST /payments/validatePromotionalCode', { code: ' kickoff25' }),
  ).toEqual({ code: 'KICKOFF25', discountPence: 3000, totalPence: 9000, years: 1 });
  const { sessionId } = await site.subscribe(player, { promotionalCode: 'kickoff25' });
  expect(await player.call('POST /payments/validateSession', { sessionId })).toEqual({
    paid: true,
  });
  expect(await stateOf(player)).toBe('active');

  const [invoice] = (await player.call('POST /payments/getInvoices')).list;
  expect(invoice).toMatchObject({ status: 'paid', currency: 'gbp', total: 9000 });
  expect((await site.open(invoice.invoicePdf)).body).toMatch(/^%PDF/);
});

test('a declined card pays nothing, and an older checkout cannot be paid as well', async () => {
  const player = await site.player();
  const older = await player.call('POST /payments/createCheckoutSession');
  expect((await site.open(older.url, 'fails')).body).toContain('Your card was declined.');
  expect(await player.call('POST /payments/validateSession', older)).toEqual({ paid: false });

  await site.subscribe(player);
  expect((await site.open(older.url, 'works')).body).toContain('This checkout has ended.');
  expect((await player.send('POST /payments/createCheckoutSession')).http).toBe(409);
  expect(await totalsOf(player)).toEqual([12000]);
});

test('webhooks out of order and repeated leave it active, with each effect once', async () => {
  const player = await subscriber();
  const updated = () => webhook('customer.subscription.updated', player.subscription);
  const created = () =>
    webhook('customer.subscription.created', { ...player.subscription, status: 'incomplete' });
  for (const send of [updated, created, updated, created]) {
    expect((await send()).statusCode).toBe(200);
  }
  await Promise.all([updated(), created()]);

  expect(await stateOf(player)).toBe('active');
  expect(await site.subjectsOf(player)).toEqual(['Your Touchline subscription has started']);
});

test('a slow reading of Stripe does not undo a later one', async () => {
  const player = await subscriber();
  const { subscriptions } = await stripeClient(site.settings);
  jest.spyOn(subscriptions, 'list').mockImplementationOnce(async () => {
    await player.call('POST /tenants/setCancelAtPeriodEnd', { value: true });
    await site.standIn.catchUp();
    return { data: [player.subscription] };
  });
  await webhook('customer.subscription.updated', player.subscription);
  expect(await stateOf(player)).toBe('ending');
});

test.each([{ secret: 'whsec_other' }, { age: DAY }])(
  'a webhook with %j is refused',
  async (fault) => {
    expect((await webhook('invoice.paid', { customer: 'cus_1' }, fault)).statusCode).toBe(400);
  },
);

test('a cancellation that sets only a date shows as ending, can be undone, and lasts until then', async () => {
  const player = await subscriber();
  const cancel_at = Math.floor(site.clock.after(10 * DAY).getTime() / SECOND);
  const cancelOnDate = async () => {
    await site.stripe.subscriptions.update(player.subscription.id, { cancel_at });
    await site.standIn.catchUp();
  };
  await cancelOnDate();
  await player.call('POST /tenants/setCancelAtPeriodEnd', { value: false });
  expect(await stateOf(player)).toBe('active');

  await cancelOnDate();
  await site.advance(9 * DAY);
  const until = new Date(cancel_at * SECOND).toISOString();
  expect((await subscriptionOf(player)).standing).toEqual({ state: 'ending', until });
  await site.advance(2 * DAY);
  expect(await stateOf(player)).toBe('expired');
});

test('someone who pays during the trial outlasts it, is reminded, and renews', async () => {
  const player = await subscriber();
  await site.advance(31 * DAY);
  expect(await stateOf(player)).toBe('active');
  await site.advance(330 * DAY);
  expect((await site.mailTo(player.user.email))[0].text).toMatch(/charge your card £120/);
  await site.advance(10 * DAY);
  expect(await stateOf(player)).toBe('active');
  expect(await totalsOf(player)).toEqual([12000, 12000]);
});

test('a failed renewal has seven days, in which a new card mends it', async () => {
  const [prompt, late] = [await subscriber(), await subscriber()];
  for (const player of [prompt, late]) await site.changeCard(player, 'fails');
  await site.advance(YEAR);
  await site.advance(6 * DAY);
  expect(await stateOf(late)).toBe('past-due');
  expect((await site.subjectsOf(late))[0]).toMatch(/did not go through/);

  await site.changeCard(prompt, 'works');
  await site.advance(2 * DAY);
  expect([await stateOf(prompt), await stateOf(late)]).toEqual(['active', 'expired']);

  const { data } = await site.stripe.subscriptions.list({ customer: late.customer, status: 'all' });
  expect(data).toMatchObject([{ status: 'canceled' }]);
  expect(await statusesOf(late)).toEqual(['void', 'paid']);
  await site.subscribe(late);
  expect(await stateOf(late)).toBe('active');
});

test('a renewal whose webhook has not come is found by the sweep', async () => {
  const player = await subscriber();
  const { webhooks } = await stripeClient(site.settings);
  jest.spyOn(webhooks, 'constructEvent').mockImplementation(() => {
    throw new Error('Lost');
  });
  await site.advance(YEAR);
  const { standing } = await subscriptionOf(player);
  expect(new Date(standing.until) > site.clock.now()).toBe(true);
});

test("another organisation's invoices and checkout are refused", async () => {
  const [owner, other] = [await site.player(), await subscriber()];
  const { sessionId } = await site.subscribe(owner);
  const { paymentCustomerId } = await subscriptionOf(owner);

  for (const [name, input] of [
    ['POST /payments/getInvoices', { paymentCustomerId }],
    ['POST /payments/validateSession', { sessionId }],
    ['POST /tenants/setCancelAtPeriodEnd', { id: owner.tenant.id, value: true }],
  ]) {
    expect(await other.send(name, input)).toMatchObject({ http: 403, data: null });
  }
  expect(await stateOf(owner)).toBe('active');
});

test('deleting an account ends its billing, even if Stripe is down at the time', async () => {
  const player = await subscriber();
  const statusAtStripe = async () =>
    (await site.stripe.subscriptions.list({ customer: player.customer, status: 'all' })).data[0]
      .status;
  const { customers, errors } = await stripeClient(site.settings);
  jest.spyOn(customers, 'del').mockRejectedValueOnce(new errors.StripeConnectionError({}));

  await player.call('DELETE /users/deleteMyAccount');
  await site.sweep();
  expect(await statusAtStripe()).toBe('active');
  await site.sweep();
  expect(await statusAtStripe()).toBe('canceled');
});

test('the stand-in remembers across a restart', async () => {
  const { customer } = await subscriber();
  const restarted = await startStripe(site.options);
  const { data } = await clientOf(restarted).invoices.list({ customer }).finally(restarted.close);
  expect(data).toMatchObject([{ total: 12000 }]);
});

test('the stand-in opens the records of the first release, and renews from them', async () => {
  const dataDir = join(site.options.dataDir, 'released');
  const ends = Math.floor(site.clock.after(-DAY).getTime() / SECOND);
  const item = { quantity: 1, price: { unit_amount: 12000 }, current_period_end: ends };
  const theirs = { customer: 'cus_1', created: 1 };
  const records = {
    customers: [{ id: 'cus_1' }],
    subscriptions: [
      { ...theirs, id: 'sub_1', status: 'active', cancel_at: null, items: { data: [item] } },
    ],
    invoices: [{ ...theirs, id: 'in_1', status: 'paid', total: 9000, lines: { data: [] } }],
    customersWithFailingCards: [],
  };
  mkdirSync(dataDir);
  writeFileSync(join(dataDir, 'stripe.json'), JSON.stringify(records));

  const upgraded = await startStripe({ ...site.options, dataDir });
  const invoices = clientOf(upgraded).invoices.list({ subscription: 'sub_1' });
  expect((await invoices.finally(upgraded.close)).data).toMatchObject([
    { total: 12000, status: 'paid' },
    { total: 9000, status: 'paid' },
  ]);
});
