import { notify } from '@touchline/api/domains/notifications';
import {
  act,
  ask,
  enquire,
  offer,
  publish,
  someTerms,
  startTestSite,
  toPlayers,
} from '@touchline/api/testing';
import { DAY, MINUTE } from '@touchline/shared/contracts';
import { startPush } from '.';

const [service, otherService] = [await startPush(), await startPush()];
const site = await startTestSite({ ...service.env, TRIAL_DAYS: '3650', LOG_LEVEL: 'silent' });
afterAll(() => Promise.all([service.close(), otherService.close()]));

const NOTICE = { title: 'Hello', body: 'A notice', path: '/dashboard', tag: 'one' };

const statusOf = (person) => person.call('GET /push/status');

async function turnOn(person) {
  const { subscription, browser } = service.subscribe((await statusOf(person)).serverKey);
  await person.call('POST /push/subscribe', subscription);
  return { ...browser, subscription };
}

async function tell({ user }, notice) {
  await notify(site.context, [user.id], { ...NOTICE, ...notice });
  await site.sweep();
}

test('an enquiry, an offer and a message each reach the other side, once', async () => {
  const [buyer, player] = [await site.company(), await publish(site)];
  const [buyers, players] = [await turnOn(buyer), await turnOn(player)];

  const guid = await enquire(site, buyer, player);
  await site.sweep();
  await act(player, guid, 'counter', { terms: someTerms(site, { fee: 500 }) });
  await buyer.call('POST /enquiries/sendMessage', { guid, text: '🏉'.repeat(1000) });
  await Promise.all([site.sweep(), site.sweep()]);

  const path = `/enquiries/${guid}`;
  expect(players.notices).toMatchObject([
    { title: `${buyer.tenant.name} sent an enquiry`, body: expect.stringContaining('£400'), path },
    { title: `${buyer.tenant.name} sent a message`, body: `${'🏉'.repeat(160)}…`, path },
  ]);
  expect(buyers.notices).toMatchObject([
    { title: expect.stringMatching(/counter-offer$/), body: expect.stringContaining('£500') },
  ]);
});

test('a request reaches the player that it names, and their offer its buyer', async () => {
  const [buyer, player] = [await site.company(), await publish(site)];
  const [buyers, players] = [await turnOn(buyer), await turnOn(player)];

  await ask(site, buyer);
  const guid = await ask(site, buyer, toPlayers(player));
  await offer(site, player, guid);
  await site.sweep();

  expect(players.notices).toMatchObject([
    { title: `${buyer.tenant.name} would like your price`, path: `/opportunities/${guid}` },
  ]);
  expect(buyers.notices).toMatchObject([{ title: expect.stringMatching(/made an offer$/) }]);
});

test('a change that is undone notifies nobody', async () => {
  const person = await site.company();
  const { notices } = await turnOn(person);
  const undone = site.db.transaction(async () => {
    await notify(site.context, [person.user.id], NOTICE);
    throw new Error('Undone');
  });
  await expect(undone).rejects.toThrow('Undone');
  await site.sweep();
  expect(notices).toEqual([]);
});

test('a busy service is tried again, with only the latest notice of a thread', async () => {
  const person = await site.company();
  const { notices, failures } = await turnOn(person);
  failures.push(503, 429);
  await tell(person, { title: 'Earlier' });
  await tell(person, { title: 'Later' });
  expect(notices).toEqual([]);

  await site.advance(2 * MINUTE);
  await site.advance(DAY);
  expect(notices).toMatchObject([{ title: 'Later' }]);
});

test('a subscription that has ended is dropped', async () => {
  const person = await site.company();
  (await turnOn(person)).failures.push(410);
  await tell(person);
  expect((await statusOf(person)).isOn).toBe(false);
});

test.each(['POST /push/unsubscribe', 'POST /auth/revokeToken'])(
  '%s ends them, even one that waits',
  async (call) => {
    const person = await site.company();
    const { notices, failures } = await turnOn(person);
    failures.push(503);
    await tell(person);
    await person.call(call, {});
    await tell(person, { tag: 'two' });
    await site.advance(DAY);
    expect(notices).toEqual([]);
  },
);

test('a shared browser notifies only whoever turned it on last, however often', async () => {
  const [first, second] = [await site.company(), await site.company()];
  const { notices, subscription } = await turnOn(first);
  await Promise.all([1, 2, 3].map(() => second.call('POST /push/subscribe', subscription)));
  await tell(first, { title: 'For the first' });
  await tell(second, { title: 'For the second' });
  expect(notices).toMatchObject([{ title: 'For the second' }]);
});

test('an endpoint elsewhere and keys that cannot encrypt are refused', async () => {
  const person = await site.company();
  const { serverKey } = await statusOf(person);
  const subscribe = async (input) => (await person.send('POST /push/subscribe', input)).messages[0];
  const { endpoint, keys } = service.subscribe(serverKey).subscription;

  expect(await subscribe(otherService.subscribe(serverKey).subscription)).toMatch(/test service/);
  for (const broken of [{ p256dh: keys.auth }, { auth: 'short' }])
    expect(await subscribe({ endpoint, keys: { ...keys, ...broken } })).toMatch(/not valid/);
  expect((await statusOf(person)).isOn).toBe(false);
});

test('the stand-in takes nothing unsigned, or signed with another key', async () => {
  const person = await site.company();
  const { subscription, browser } = service.subscribe(
    (await turnOn(person)).subscription.keys.p256dh,
  );
  await person.call('POST /push/subscribe', subscription);
  await tell(person);

  expect(browser.notices).toEqual([]);
  expect((await fetch(subscription.endpoint, { method: 'POST' })).status).toBe(401);
});
