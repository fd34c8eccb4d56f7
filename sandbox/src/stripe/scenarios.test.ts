import { join } from '@touchline/api/testing';
import { DAY, MINUTE } from '@touchline/shared/contracts';
import {
  invoicesOf,
  stateOf,
  statusesOf,
  subscriptionOf,
  totalsOf,
  YEAR,
} from './testing/start-paying-site';
import { PATIENCE_MS, startScenarioSite } from './testing/start-scenario-site';

const site = await startScenarioSite();
const { settles } = site;
const STILL = 10 * MINUTE;

if (PATIENCE_MS) jest.setTimeout(6 * PATIENCE_MS);
afterEach(() => jest.restoreAllMocks());

async function addSeat(club) {
  for (const player of [await site.player(), await site.player()]) await join(club, player);
  await site.advance(club, STILL);
}

test('checkout sells a year, which can be stopped and resumed', async () => {
  const player = await site.subscribe(await site.player());
  expect(await invoicesOf(player)).toMatchObject([{ total: 12000, status: 'paid' }]);
  expect((await player.send('POST /payments/createCheckoutSession')).http).toBe(409);

  await player.call('POST /tenants/setCancelAtPeriodEnd', { value: true });
  expect(await stateOf(player)).toBe('ending');
  await player.call('POST /tenants/setCancelAtPeriodEnd', { value: false });
  expect(await stateOf(player)).toBe('active');
});

test('a seat is added on the inline price', async () => {
  const club = await site.subscribe(await site.club());
  await addSeat(club);
  await settles(() => statusesOf(club), ['paid', 'paid']);
  expect(await totalsOf(club)).toEqual([expect.closeTo(7200, -1), 7200]);
  expect(await subscriptionOf(club)).toMatchObject({ seats: 2, renewalPence: 14400 });
});

test('a seat that waits for 3-D Secure has a link, outlasts the retries, and is paid by a new card', async () => {
  const club = await site.subscribe(await site.club());
  await site.changeCard(club, 'pm_card_authenticationRequired');
  await addSeat(club);
  await site.advance(club, 70 * DAY);
  expect(await stateOf(club)).toBe('active');
  const [invoice] = await invoicesOf(club);
  expect(invoice).toMatchObject({ status: 'open', paymentUrl: expect.stringMatching(/^http/) });

  await site.changeCard(club, 'pm_card_visa');
  await settles(() => statusesOf(club), ['paid', 'paid']);
});

test('a failed renewal is cancelled and voided after its grace', async () => {
  const player = await site.subscribe(await site.player());
  await site.changeCard(player, 'pm_card_chargeCustomerFail');
  await site.advance(player, YEAR);
  await settles(() => stateOf(player), 'past-due');

  await site.advance(player, 8 * DAY);
  await settles(() => statusesOf(player), ['void', 'paid']);
  expect(await stateOf(player)).toBe('expired');
});

test('a changed price is for new subscribers only', async () => {
  const early = await site.subscribe(await site.player());
  jest.replaceProperty(site.settings, 'PLAYER_PRICE_PENCE', 15000);
  const late = await site.subscribe(await site.player());
  await site.advance(early, YEAR);
  await settles(() => totalsOf(early), [12000, 12000]);
  expect(await totalsOf(late)).toEqual([15000]);
});
