import { DAY, MINUTE } from '@touchline/shared/contracts';
import { startPayingSite } from './testing/start-paying-site';

const site = await startPayingSite({ BOOKING_PAYMENTS: 'true' });
const { controls } = site;

afterEach(async () => {
  jest.restoreAllMocks();
  controls.failWebhooks();
  await site.standIn.catchUp();
});

const START = 'POST /payoutAccount/startOnboarding';
const accountOf = (payee) => payee.call('GET /payoutAccount/get');
const atStripe = ({ tenant }) =>
  controls.records.accounts.filter(({ metadata }) => metadata.tenant === tenant.guid);
const tasksOf = async (payee) =>
  (await payee.call('GET /users/getDashboardInformation')).tasks.map(({ title }) => title);

async function onboard(payee, outcome) {
  await site.onboard((await payee.call(START)).url, outcome);
  return payee;
}

test('a player sees what is missing until Stripe accepts them, and is told once', async () => {
  const player = await site.player();
  expect(await accountOf(player)).toMatchObject({ state: 'not-started', isOffered: true });
  expect(await tasksOf(player)).toContain('Set up payouts');

  await onboard(player, 'unfinished');
  expect(await accountOf(player)).toMatchObject({
    state: 'unfinished',
    missing: ['A UK bank account', "Agreement to Stripe's terms"],
  });
  expect((await player.send('POST /payoutAccount/openDashboard')).http).toBe(409);

  await onboard(player, 'verifying');
  expect(await accountOf(player)).toMatchObject({ state: 'verifying', missing: [] });
  controls.failWebhooks(() => 'repeated');
  await site.advance(DAY);
  expect(await accountOf(player)).toMatchObject({ state: 'ready', reachesBank: true });
  expect(await site.subjectsOf(player)).toEqual(['Your payouts are set up']);
  expect(await tasksOf(player)).not.toContain('Set up payouts');

  const { url } = await player.call('POST /payoutAccount/openDashboard');
  expect((await site.open(url)).headers.location).toContain('/express/');
  expect(atStripe(player)).toHaveLength(1);
});

test('a deadline is mailed, and missing it restricts the account until it is met', async () => {
  const club = await onboard(await site.club(), 'warned');
  expect(await accountOf(club)).toMatchObject({ state: 'ready', dueAt: expect.any(String) });
  await site.advance(14 * DAY);
  expect(await accountOf(club)).toMatchObject({
    state: 'restricted',
    missing: ['Photo ID, such as a passport or driving licence'],
    objections: [expect.stringContaining('could not be read')],
  });
  expect(await tasksOf(club)).toContain('Stripe needs more details');
  expect(await site.subjectsOf(club)).toEqual(
    expect.arrayContaining([
      'Stripe needs more details for your payouts',
      'Stripe has stopped your payouts',
    ]),
  );
  expect((await accountOf(await onboard(club))).state).toBe('ready');
});

describe('one account is made', () => {
  test('by ten taps at once, each with a link of its own', async () => {
    const player = await site.player();
    const links = await Promise.all(Array.from({ length: 10 }, () => player.call(START)));
    expect(new Set(links.map(({ url }) => url)).size).toBe(10);
    expect(atStripe(player)).toHaveLength(1);
  });

  test('when a link has expired', async () => {
    const player = await site.player();
    const { url } = await player.call(START);
    await site.advance(6 * MINUTE);
    expect((await site.open(url)).headers.location).toMatch(/\/account\/payouts\?link=expired$/);
    await onboard(player);
    expect(atStripe(player)).toHaveLength(1);
  });

  test.each([
    ['before', 0],
    ['after', 0],
    ['after-for-good', 0],
    ['after', 2 * DAY],
  ])('when Stripe fails %s acting, and the next try is %d ms later', async (fault, wait) => {
    const player = await site.player();
    controls.failNext('POST /v1/accounts', fault);
    expect((await player.send(START)).http).toBe(503);
    site.clock.advance(wait);
    expect((await accountOf(await onboard(player))).state).toBe('ready');
    expect(atStripe(player)).toHaveLength(1);
  });
});

test('a lost webhook is made up for by the page, and by the next day', async () => {
  controls.failWebhooks(() => 'lost');
  const player = await onboard(await site.player());
  await player.call('POST /payoutAccount/refresh');
  expect((await accountOf(player)).state).toBe('ready');

  await controls.setAccountState(atStripe(player)[0].id, 'rejected');
  await site.advance(DAY + MINUTE);
  expect((await accountOf(player)).state).toBe('rejected');
  expect((await player.send(START)).http).toBe(409);
});

test('a slow reading does not undo a later one', async () => {
  const player = await onboard(await site.player());
  const held = controls.holdNext('GET /v1/accounts/:id');
  const slow = player.call('POST /payoutAccount/refresh');
  const release = await held;
  await controls.setAccountState(atStripe(player)[0].id, 'restricted');
  release();
  await slow;
  expect((await accountOf(player)).state).toBe('restricted');
});

test('an account that Stripe no longer has is replaced', async () => {
  const player = await onboard(await site.player());
  await site.stripe.accounts.del(atStripe(player)[0].id);
  await player.call('POST /payoutAccount/refresh');
  expect((await accountOf(player)).state).toBe('not-started');
  expect((await accountOf(await onboard(player))).state).toBe('ready');
});

test('a business, and a host who is impersonating, get no link', async () => {
  expect((await (await site.company()).send(START)).http).toBe(403);

  const [player, host] = [await onboard(await site.player()), await site.host()];
  const input = { id: player.user.id, reason: 'Asked for help with payouts' };
  host.token = (await host.call('POST /auth/impersonate', input)).jwtToken;
  expect((await accountOf(host)).state).toBe('ready');
  expect((await host.send(START)).http).toBe(403);
  expect((await host.send('POST /payoutAccount/openDashboard')).http).toBe(403);
});

test('with card payments off, an account can be kept in order but not begun', async () => {
  const player = await onboard(await site.player(), 'restricted');
  jest.replaceProperty(site.settings, 'BOOKING_PAYMENTS', false);
  expect((await player.send(START)).http).toBe(200);
  expect((await (await site.player()).send(START)).http).toBe(409);
});

test('a profile says that a player takes cards only while they can', async () => {
  const player = await site.player();
  const takesCards = async () => (await player.call('GET /talent/myProfile')).takesCards;
  await onboard(player, 'unfinished');
  expect(await takesCards()).toBe(false);
  await onboard(await site.player());
  expect(await takesCards()).toBe(false);
  await onboard(player);
  expect(await takesCards()).toBe(true);
  jest.replaceProperty(site.settings, 'BOOKING_PAYMENTS', false);
  expect(await takesCards()).toBe(false);
});
