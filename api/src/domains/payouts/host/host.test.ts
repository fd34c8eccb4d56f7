import { MINUTE } from '@touchline/shared/contracts';
import { aCardBooking, resetCardSite, startCardSite, withPayouts } from '../testing/card-deals';

const site = await startCardSite();
const { controls } = site;
await resetCardSite(site);

const listOf = async (host, input) => (await host.call('GET /paymentProblems/list', input)).list;
const resolve = (host, { id }, remedy) =>
  host.send('POST /paymentProblems/resolve', { id, remedy });
const moneyOf = (payee) => payee.call('GET /payoutAccount/money');

test("a failed transfer names the payee's trouble, and a retry says whether it helped", async () => {
  const [host, deal] = [await site.host(), await aCardBooking(site)];
  await deal.pay();
  await controls.setAccountState(deal.player.account, 'restricted');
  await deal.complete();

  const [problem] = await listOf(host);
  expect(problem).toMatchObject({
    kind: 'transferFailed',
    pence: 50500,
    payeeState: 'restricted',
    remedies: ['retry'],
    stripeUrl: expect.stringContaining(deal.atStripe().charges[0].id),
    booking: { guid: deal.guid, player: { id: deal.player.tenant.id } },
  });
  expect(await host.call('GET /paymentProblems/summary')).toMatchObject({
    heldPence: 50500,
    openProblems: 1,
    reconciliation: { differences: 0 },
  });
  expect((await resolve(host, problem, 'dismiss')).http).toBe(400);
  expect((await resolve(host, problem, 'retry')).data.remaining).toContain('restricted');

  controls.failWebhooks(() => 'lost');
  await controls.setAccountState(deal.player.account, 'verified');
  expect((await resolve(host, problem, 'retry')).data).toEqual({ remaining: null });
  expect((await resolve(host, problem, 'retry')).http).toBe(409);
  expect(deal.atStripe().sentTo(deal.player)).toBe(50500);
  expect(await listOf(host, { closed: true })).toMatchObject([{ id: problem.id, remedies: [] }]);
});

test("a chargeback is answered on Stripe's page, and a lost one is recovered once", async () => {
  const [host, deal] = [await site.host(), await aCardBooking(site)];
  await deal.pay();
  await deal.complete();
  await controls.openDispute(deal.atStripe().charges[0].id);

  const [chargeback] = await listOf(host);
  expect(chargeback).toMatchObject({ kind: 'chargeback', deadline: expect.any(String) });
  await site.answer(chargeback.stripeUrl, 'lost');
  await site.standIn.catchUp();

  const [lost] = await listOf(host);
  expect(lost.remedies).toEqual(['recover', 'dismiss']);
  const replies = await Promise.all([1, 2, 3].map(() => resolve(host, lost, 'recover')));
  expect(replies.map(({ http }) => http).sort()).toEqual([200, 409, 409]);
  expect(await moneyOf(deal.player)).toMatchObject({ heldPence: 0, paidPence: 0, totalCount: 1 });
  const { list } = await host.call('POST /audit/list', {});
  expect(list.filter(({ action }) => action === 'paymentProblem.recover')).toHaveLength(1);
});

test('a chargeback that is lost before any payout leaves nothing to take back', async () => {
  const [host, deal] = [await site.host(), await aCardBooking(site)];
  await deal.pay();
  await controls.closeDispute(
    (await controls.openDispute(deal.atStripe().charges[0].id)).id,
    'lost',
  );
  await site.standIn.catchUp();

  expect(await listOf(host)).toMatchObject([{ kind: 'chargebackLost', remedies: ['dismiss'] }]);
});

test('a club sees its share held, and is paid it within a minute of setting up', async () => {
  const deal = await aCardBooking(site, { isClubReady: false });
  await deal.pay();
  await deal.complete();
  expect(await moneyOf(deal.club)).toMatchObject({ heldPence: 12000, list: [{ isSettled: true }] });
  await withPayouts(site, deal.club);
  await site.advance(MINUTE);
  expect(await moneyOf(deal.club)).toMatchObject({ heldPence: 0, paidPence: 12000 });
});
