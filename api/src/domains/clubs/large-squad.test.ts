import { DAY, HOUR } from '@touchline/shared/contracts';
import { newEmail, startTestSite } from '../../testing';
import { invite, join, joinKeyOf } from './testing/squads';

const site = await startTestSite();

const squadOf = (club, filters) => club.call('GET /clubs/getSquad', filters);
const namesIn = async (club, filters) =>
  (await squadOf(club, filters)).list.map(({ name }) => name);
const linkOf = async (player) => (await player.call('GET /clubs/getMyClub')).link;
const subjectsOf = async ({ user }) =>
  (await site.mailTo(user.email)).map(({ subject }) => subject);
const aRecruit = (firstName, lastName, groups) => ({
  firstName,
  lastName,
  groups,
  email: newEmail(),
});

async function clubOnOptionTwo() {
  const club = await site.club();
  await club.call('POST /clubs/setPartnershipOption', { option: 2 });
  return club;
}

describe('a join link', () => {
  test('gives the share that a player agreed to only once the club confirms them', async () => {
    const [club, first, second] = [
      await clubOnOptionTwo(),
      await site.player(),
      await site.player(),
    ];
    const key = await joinKeyOf(club);
    expect(await site.visitor().call('GET /clubs/getJoinOffer', { key })).toMatchObject({
      name: club.tenant.name,
      option: 2,
    });
    expect((await first.send('POST /clubs/askToJoin', { key, option: 3 })).http).toBe(409);
    await Promise.all(
      [first, first, second].map((each) => each.call('POST /clubs/askToJoin', { key, option: 2 })),
    );
    expect(await linkOf(first)).toMatchObject({ status: 'Named', option: 3, requestedOption: 2 });
    expect(await subjectsOf(club)).toEqual([expect.stringMatching(/asks to join/)]);

    const { matchingIds: ids } = await squadOf(club, { status: 'Named' });
    expect(await club.call('POST /clubs/confirmPlayers', { ids })).toEqual({ changed: 2 });
    expect(await club.call('POST /clubs/confirmPlayers', { ids })).toEqual({ changed: 0 });
    await first.call('POST /clubs/askToJoin', { key, option: 2 });
    expect(await linkOf(first)).toMatchObject({
      status: 'Joined',
      option: 2,
      requestedOption: null,
    });
    expect(await subjectsOf(first)).toEqual([`You are in the squad of ${club.tenant.name}`]);
  });

  test('never gives a share that rose while the player waited', async () => {
    const [club, player] = [await site.club(), await site.player()];
    await player.call('POST /clubs/askToJoin', { key: await joinKeyOf(club), option: 3 });
    await club.call('POST /clubs/setPartnershipOption', { option: 2 });
    await club.call('POST /clubs/confirmPlayer', (await squadOf(club)).list[0]);
    expect((await linkOf(player)).option).toBe(3);
    expect(await subjectsOf(player)).toEqual([expect.stringMatching(/higher share/)]);
  });

  test('lists an invited player once, and takes nobody from another squad', async () => {
    const [club, invited, taken] = [await site.club(), await site.player(), await site.player()];
    await club.call('POST /clubs/invitePlayers', { players: [invited.user], group: 'Former' });
    await join(await site.club(), taken);
    const request = { key: await joinKeyOf(club), option: 3 };

    await invited.call('POST /clubs/askToJoin', request);
    expect((await taken.send('POST /clubs/askToJoin', request)).messages[0]).toMatch(/one squad/);
    expect((await squadOf(club)).list).toMatchObject([{ status: 'Named', groups: ['Former'] }]);
  });

  test('stays the same until it is reset or turned off', async () => {
    const club = await site.club();
    const read = async (key) =>
      (await site.visitor().send('GET /clubs/getJoinOffer', { key })).http;
    const old = await joinKeyOf(club);
    expect(await joinKeyOf(club)).toBe(old);
    await club.call('POST /clubs/resetJoinLink');
    const fresh = await joinKeyOf(club);
    expect([await read(old), await read(fresh)]).toEqual([404, 200]);
    await club.call('POST /clubs/closeJoinLink');
    expect(await read(fresh)).toBe(404);
  });
});

test('a squad is narrowed by search, status and group', async () => {
  const club = await site.club();
  await club.call('POST /clubs/invitePlayers', {
    players: [aRecruit('Siân', 'O’Neill', ["Women's"])],
  });
  site.clock.advance(8 * DAY);
  await club.call('POST /clubs/invitePlayers', {
    players: [aRecruit('Bo', 'Ray', ['womens', 'Former'])],
  });
  const id = await join(club, await site.player({ firstName: 'Cy', lastName: 'Fox' }));

  expect(await namesIn(club, { searchString: "o'neill SIAN" })).toEqual(['Siân O’Neill']);
  expect(await namesIn(club, { searchString: '%' })).toEqual([]);
  expect(await namesIn(club, { status: 'Expired' })).toEqual(['Siân O’Neill']);
  expect(await namesIn(club, { status: 'Invited', group: "Women's" })).toEqual(['Bo Ray']);

  await club.call('POST /clubs/setGroup', { ids: [id], group: 'FORMER', isMember: true });
  expect(await squadOf(club, { group: 'Former' })).toMatchObject({
    totalCount: 2,
    groups: [
      { name: 'Former', size: 2 },
      { name: "Women's", size: 2 },
    ],
  });
  const { matchingIds: ids } = await squadOf(club);
  expect(
    await club.call('POST /clubs/setGroup', { ids, group: 'former', isMember: false }),
  ).toEqual({ changed: 2 });
  expect((await squadOf(club)).groups).toEqual([{ name: "Women's", size: 2 }]);
});

test('a resend to many reaches only those who have not answered, and not twice in an hour', async () => {
  const [club, decliner, silent] = [await site.club(), await site.player(), aRecruit('Ann', 'Lee')];
  await join(club, await site.player());
  await decliner.call('POST /clubs/declineInvitation', await invite(club, decliner));
  await club.call('POST /clubs/invitePlayers', { players: [silent, silent] });
  const { matchingIds: ids } = await squadOf(club);

  site.clock.advance(HOUR);
  expect(await club.call('POST /clubs/resendInvitations', { ids })).toEqual({ changed: 1 });
  expect(await club.call('POST /clubs/resendInvitations', { ids })).toEqual({ changed: 0 });
  expect(await site.mailTo(silent.email)).toHaveLength(2);
});

test('an answer can be given again by whoever gave it, and by nobody else', async () => {
  const [club, player, other] = [await clubOnOptionTwo(), await site.player(), await site.player()];
  const recruit = aRecruit('Ann', 'Lee');
  await club.call('POST /clubs/invitePlayers', { players: [recruit] });
  const [{ key }] = await site.mailTo(recruit.email);
  const answer = { ...(await player.call('GET /clubs/getInvitation', { key })), key, option: 2 };
  const accept = async (who, changes) =>
    (await who.send('POST /clubs/acceptInvitation', { ...answer, ...changes })).http;

  expect(await Promise.all([accept(player), accept(player)])).toEqual([200, 200]);
  expect([await accept(other), await accept(player, { option: 3 })]).toEqual([404, 404]);
  expect((await player.call('GET /clubs/getInvitation', { key })).isAccepted).toBe(true);
  expect((await other.send('GET /clubs/getInvitation', { key })).http).toBe(404);

  await club.call('POST /clubs/setPartnershipOption', { option: 3 });
  expect([await accept(player), (await linkOf(player)).option]).toEqual([200, 3]);
  await player.call('POST /clubs/leaveClub');
  expect(await accept(player)).toBe(404);

  const { id } = await invite(club, other);
  await other.call('POST /clubs/declineInvitation', { id });
  await other.call('POST /clubs/declineInvitation', { id });
});
