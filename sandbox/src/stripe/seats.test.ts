import { stripeClient } from '@touchline/api/kernel';
import { invite, join } from '@touchline/api/testing';
import { DAY, MINUTE } from '@touchline/shared/contracts';
import {
  startPayingSite,
  stateOf,
  statusesOf,
  subscriptionOf,
  totalsOf,
  YEAR,
} from './testing/start-paying-site';

const site = await startPayingSite();
const STILL = 10 * MINUTE;

afterEach(() => jest.restoreAllMocks());

const seatsOf = async (club) => (await subscriptionOf(club)).seats;
const optionOf = async (club) => (await club.call('GET /clubs/getClub')).option;
const agreedBy = async (player) => (await player.call('GET /clubs/getMyClub')).link.option;

async function payingClub() {
  const club = await site.club();
  await site.subscribe(club);
  const player = await site.player();
  await join(club, player);
  return { club, player };
}

test('option 1 starts with payment, and a seat only with the consent of its player', async () => {
  const [club, player] = [await site.club(), await site.player()];
  await join(club, player);
  expect((await club.send('POST /clubs/setPartnershipOption', { option: 1 })).http).toBe(409);

  await site.subscribe(club);
  expect([await optionOf(club), await totalsOf(club)]).toEqual([1, [7200]]);
  expect([await agreedBy(player), await stateOf(player)]).toEqual([3, 'trial']);

  await player.call('POST /clubs/agreeToShare', { option: 1 });
  await site.advance(40 * DAY);
  expect(await stateOf(player)).toBe('paid-by-club');
  expect((await player.send('POST /payments/createCheckoutSession')).http).toBe(409);
});

test('seats are charged and credited for the rest of the year', async () => {
  const { club } = await payingClub();
  const { until } = (await subscriptionOf(club)).standing;
  await site.advance(Math.round((new Date(until) - site.clock.now()) / 2) - STILL);

  const second = await site.player();
  await join(club, second);
  await site.advance(STILL);
  expect(await seatsOf(club)).toBe(2);
  await second.call('POST /clubs/leaveClub');
  await site.advance(STILL);
  expect(await seatsOf(club)).toBe(1);
  expect(await totalsOf(club)).toEqual([-3600, 3600, 7200]);
  expect(await statusesOf(club)).toEqual(['paid', 'paid', 'paid']);
});

test('an unpaid seat is asked for, earns no credit, and never ends the year', async () => {
  const { club, player } = await payingClub();
  await site.changeCard(club, 'fails');
  await join(club, await site.player());
  await site.advance(STILL);
  await player.call('POST /clubs/leaveClub');
  await site.advance(60 * DAY);
  expect([await stateOf(club), await optionOf(club)]).toEqual(['active', 1]);
  expect(await statusesOf(club)).toEqual(['open', 'paid']);
  expect(await site.subjectsOf(club)).toContain('Please pay for your new players on Touchline');
  const { tasks } = await club.call('GET /users/getDashboardInformation');
  expect(tasks[0].title).toBe('Pay for your new players');

  await site.changeCard(club, 'works');
  await site.advance(STILL);
  expect([await seatsOf(club), await statusesOf(club)]).toEqual([1, ['paid', 'paid', 'paid']]);
});

test('a club that owes for a seat renews with the seats that it uses', async () => {
  const { club, player } = await payingClub();
  await site.changeCard(club, 'fails');
  await join(club, await site.player());
  await site.advance(STILL);
  await player.call('POST /clubs/leaveClub');
  const { until } = (await subscriptionOf(club)).standing;
  await site.advance(new Date(until) - site.clock.now() - STILL);
  expect(await seatsOf(club)).toBe(1);
});

test('no seat is charged for in a year that is itself unpaid', async () => {
  const { club } = await payingClub();
  await site.changeCard(club, 'fails');
  await site.advance(YEAR);
  await join(club, await site.player());
  await site.advance(STILL);
  expect(await statusesOf(club)).toEqual(['open', 'paid']);

  await site.changeCard(club, 'works');
  await site.advance(STILL);
  expect([await seatsOf(club), await statusesOf(club)]).toEqual([2, ['paid', 'paid', 'paid']]);
});

test('a player who already pays is not paid for twice', async () => {
  const payer = await site.player();
  await site.subscribe(payer);
  await site.advance(100 * DAY);
  const { club } = await payingClub();
  await join(club, payer);
  await site.sweep();
  expect([await stateOf(payer), await seatsOf(club)]).toEqual(['handing-over', 1]);
  expect((await payer.send('POST /tenants/setCancelAtPeriodEnd', { value: false })).http).toBe(409);

  await site.advance(270 * DAY);
  expect([await stateOf(payer), await seatsOf(club)]).toEqual(['paid-by-club', 2]);
  expect(await totalsOf(payer)).toEqual([12000]);
});

test('a lapsed option 1 becomes option 2, and its players have a week to subscribe', async () => {
  const { club, player } = await payingClub();
  await site.changeCard(club, 'fails');
  await site.advance(YEAR);
  expect([await stateOf(club), await optionOf(club)]).toEqual(['past-due', 1]);

  await site.advance(8 * DAY);
  expect([await stateOf(club), await optionOf(club)]).toEqual(['free', 2]);
  expect([await agreedBy(player), await stateOf(player)]).toEqual([2, 'trial']);
  expect((await site.subjectsOf(player))[0]).toBe('Your club no longer pays your subscription');
  await site.advance(8 * DAY);
  expect(await stateOf(player)).toBe('expired');
});

test('a club that leaves option 1 keeps it for the year it paid for, and may change its mind', async () => {
  const { club, player } = await payingClub();
  const choose = async (option) => {
    await club.call('POST /clubs/setPartnershipOption', { option });
    return club.call('GET /clubs/getClub');
  };
  await choose(2);
  expect(await choose(1)).toMatchObject({ option: 1, next: null });
  expect(await choose(3)).toMatchObject({ option: 1, next: { option: 3 } });

  await site.advance(YEAR);
  expect([await optionOf(club), await agreedBy(player)]).toEqual([3, 3]);
  expect(await totalsOf(club)).toEqual([7200]);
});

test('a player can join while Stripe is down, and the seat is billed afterwards', async () => {
  const { club } = await payingClub();
  const player = await site.player();
  const { id } = await invite(club, player);
  const { subscriptions, errors } = await stripeClient(site.settings);
  const update = jest
    .spyOn(subscriptions, 'update')
    .mockRejectedValueOnce(new errors.StripeConnectionError({}));

  await player.call('POST /clubs/acceptInvitation', { id, option: 1 });
  expect(update).not.toHaveBeenCalled();
  await site.advance(STILL);
  expect([await stateOf(player), await seatsOf(club)]).toEqual(['paid-by-club', 1]);
  await site.advance(STILL);
  expect(await seatsOf(club)).toBe(2);
});

test("a deleted club's players are only unlinked", async () => {
  const { club, player } = await payingClub();
  await club.call('DELETE /users/deleteMyAccount');
  expect((await player.call('GET /clubs/getMyClub')).link).toBeNull();
  expect(await stateOf(player)).toBe('trial');
});

test('twenty players who join together make one invoice, once the squad is still', async () => {
  const club = await site.club();
  await site.subscribe(club);
  const acceptances = [];
  while (acceptances.length < 20) {
    const player = await site.player();
    const { id } = await invite(club, player);
    acceptances.push(() => player.call('POST /clubs/acceptInvitation', { id, option: 1 }));
  }
  await Promise.all(acceptances.map((accept) => accept()));
  await site.advance(STILL - MINUTE);
  expect(await totalsOf(club)).toEqual([7200]);

  site.clock.advance(MINUTE);
  await Promise.all([site.sweep(), site.sweep()]);
  // Nineteen more seats at £72, less the ten minutes that have passed.
  expect([await seatsOf(club), await totalsOf(club)]).toEqual([20, [136_797, 7200]]);
});

test('a higher share is asked for by the sweep, once, and only of those yet to agree', async () => {
  const [club, slow, quick] = [await site.club(), await site.player(), await site.player()];
  for (const player of [slow, quick]) await join(club, player);
  const asksOf = async (player) =>
    (await site.subjectsOf(player)).filter((subject) => subject.includes('higher share')).length;

  await club.call('POST /clubs/setPartnershipOption', { option: 2 });
  expect(await asksOf(slow)).toBe(0);
  await quick.call('POST /clubs/agreeToShare', { option: 2 });
  await Promise.all([site.sweep(), site.sweep()]);
  expect([await asksOf(slow), await asksOf(quick)]).toEqual([1, 0]);
});

test('a player whom the club does not pay for has option 2, until both choose otherwise', async () => {
  const { club } = await payingClub();
  const player = await site.player();
  await club.call('POST /clubs/invitePlayers', { players: [player.user], isPaidFor: false });
  const [{ id, club: offer }] = (await player.call('GET /clubs/getMyClub')).invitations;
  const payFor = (isPaidFor) => club.call('POST /clubs/setPaidFor', { ids: [id], isPaidFor });
  async function settled() {
    await site.advance(STILL);
    return [await agreedBy(player), await stateOf(player), await seatsOf(club)];
  }

  expect(offer.option).toBe(2);
  expect((await player.send('POST /clubs/acceptInvitation', { id, option: 1 })).http).toBe(409);
  await player.call('POST /clubs/acceptInvitation', { id, option: 2 });
  expect((await player.send('POST /clubs/agreeToShare', { option: 1 })).http).toBe(409);
  expect(await settled()).toEqual([2, 'trial', 1]);

  await payFor(true);
  expect(await settled()).toEqual([2, 'trial', 1]);
  expect(await site.subjectsOf(player)).toContain(`${club.tenant.name} asks for a higher share`);
  await player.call('POST /clubs/agreeToShare', { option: 1 });
  expect(await settled()).toEqual([1, 'paid-by-club', 2]);

  await payFor(false);
  expect(await settled()).toEqual([2, 'trial', 1]);
  expect(await site.subjectsOf(player)).toContain('Your club no longer pays your subscription');
});
