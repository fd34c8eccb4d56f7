import { HOUR } from '@touchline/shared/contracts';
import { startTestSite } from '../../testing';
import { updateSubscription } from '../billing';
import { publish } from '../talent/testing/publish';
import { joinKeyOf } from './testing/squads';
import { sweepClubs } from './follow-subscription';

const site = await startTestSite();

/** Counts the statements that Drizzle prepares, and those that the job queue sends as text. */
async function queriesOf(work) {
  const spies = [jest.spyOn(site.db.session, 'prepareQuery'), jest.spyOn(site.db, 'executeSql')];
  await work();
  const total = spies.reduce((sum, { mock }) => sum + mock.calls.length, 0);
  jest.restoreAllMocks();
  return total;
}

/** Takes a squad through every change that can touch all of it. */
async function costsFor(size) {
  const club = await site.club({
    club: { partnershipOption: 1 },
    subscription: { subscriptionStatus: 'active' },
  });
  const key = await joinKeyOf(club, true);
  const players = [];
  while (players.length < size) {
    const player = await publish(site);
    await player.call('POST /clubs/askToJoin', { key, option: 1 });
    players.push(player);
  }
  const agree = () =>
    Promise.all(players.map((each) => each.call('POST /clubs/agreeToShare', { option: 1 })));
  const costOf = (name, input) => queriesOf(() => club.call(`POST /clubs/${name}`, input));
  const recruits = players.map(({ user }) => ({ ...user, email: `new.${user.email}` }));

  const costs = { invite: await costOf('invitePlayers', { players: recruits }) };
  const { matchingIds: ids } = await club.call('GET /clubs/getSquad');
  site.clock.advance(HOUR);
  costs.resend = await costOf('resendInvitations', { ids });
  costs.confirm = await costOf('confirmPlayers', { ids });
  costs.group = await costOf('setGroup', { ids, group: 'Former', isMember: true });
  costs.stopPaying = await costOf('setPaidFor', { ids, isPaidFor: false });
  costs.pay = await costOf('setPaidFor', { ids, isPaidFor: true });
  costs.askForShares = await queriesOf(() => sweepClubs(site.context));
  await agree();
  await updateSubscription(site.db, club.tenant.id, { subscriptionStatus: 'canceled' });
  costs.lapse = await queriesOf(() => sweepClubs(site.context));
  expect(await club.call('GET /clubs/getSquad')).toMatchObject({
    option: 2,
    counts: { joined: size, seats: 0 },
  });
  costs.remove = await costOf('removePlayers', { ids });
  return costs;
}

test('a change to a whole squad makes as many queries for four players as for one', async () => {
  const forOne = await costsFor(1);
  expect(Math.min(...Object.values(forOne))).toBeGreaterThan(3);
  expect(await costsFor(4)).toEqual(forOne);
});
