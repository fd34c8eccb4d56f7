import { DAY } from '@touchline/shared/contracts';
import { clubSharePence } from '@touchline/shared/contracts/clubs/partnership';
import { strFromU8, unzipSync } from 'fflate';
import { newEmail, startTestSite } from '../../testing';
import { invite, join } from './testing/squads';

const site = await startTestSite();

const squadOf = async (club) => (await club.call('GET /clubs/getSquad')).list;
const linkOf = async (player) => (await player.call('GET /clubs/getMyClub')).link;
const choose = (club, option) => club.call('POST /clubs/setPartnershipOption', { option });
const tasksOf = async (person) =>
  (await person.call('GET /users/getDashboardInformation')).tasks.map(({ title }) => title);

async function inviteAddress(club, email = newEmail()) {
  await club.call('POST /clubs/invitePlayers', {
    players: [{ firstName: 'Ann', lastName: 'Lee', email }],
  });
  return { email, key: (await site.mailTo(email))[0].key };
}

test('£600 gives a club £120, £45 or £6, and odd pence round down', () => {
  expect([1, 2, 3].map((option) => clubSharePence(60_000, option))).toEqual([12_000, 4500, 600]);
  expect(clubSharePence(199, 2)).toBe(14);
});

test('setup is saved step by step, and needs the details before it can finish', async () => {
  const club = await site.club({ club: { needsSetup: true } });
  const details = { name: 'Hull Hornets', sport: 'netball', town: 'hull', story: '' };
  expect((await club.send('POST /clubs/finishSetup')).http).toBe(409);
  for (const fault of [{ town: 'Nowhereville' }, { sport: 'jousting' }]) {
    expect((await club.send('POST /clubs/updateDetails', { ...details, ...fault })).http).toBe(400);
  }

  await club.call('POST /clubs/updateDetails', details);
  const { profile } = await club.call('GET /clubs/getClub');
  expect(profile.town).toMatch(/Hull/);
  await club.call('POST /clubs/updateDetails', { ...details, ...profile });
  await choose(club, 2);
  await club.call('POST /clubs/finishSetup');

  expect(await club.call('GET /clubs/getClub')).toMatchObject({ name: 'Hull Hornets', option: 2 });
  expect((await club.call('GET /tenants/getCurrentTenantStatus')).needsClubSetup).toBe(false);
});

test('a sheet is previewed, and sending it twice mails each player once', async () => {
  const [club, member] = [await site.club(), await site.player()];
  await join(club, member);
  const email = newEmail();
  const text = `Name;Email\nAnn Lee;${email.toUpperCase()}\nBo Ray;${member.user.email}`;
  const preview = async () => (await club.call('POST /clubs/previewSquadSheet', { text })).list;

  const players = await preview();
  expect(players.map(({ problems }) => problems)).toEqual([[], ['Already in your squad']]);
  expect(await site.mailTo(email)).toEqual([]);
  expect(await club.call('POST /clubs/invitePlayers', { players })).toEqual({ invited: 1 });
  expect(await club.call('POST /clubs/invitePlayers', { players })).toEqual({ invited: 0 });
  expect(await site.mailTo(email)).toHaveLength(1);
  expect((await preview())[0].problems).toEqual(['Already invited']);
});

test.each([
  ['', /No players found/],
  ['x'.repeat(500_001), /too long/],
])('an unusable sheet is refused with its cause', async (text, message) => {
  const reply = await (await site.club()).send('POST /clubs/previewSquadSheet', { text });
  expect(reply).toMatchObject({ http: 400, messages: [expect.stringMatching(message)] });
});

test('a link can be read without spending it, and lets one player with any address join', async () => {
  const [club, first, second] = [await site.club(), await site.player(), await site.player()];
  const { key, email } = await inviteAddress(club);
  const { id, ...invitation } = await site.visitor().call('GET /clubs/getInvitation', { key });
  expect(invitation).toMatchObject({ firstName: 'Ann', email, club: { option: 3 } });
  expect((await first.send('POST /clubs/acceptInvitation', { id, option: 3 })).http).toBe(404);

  const replies = await Promise.all(
    [first, second].map((each) =>
      each.send('POST /clubs/acceptInvitation', { id, key, option: 3 }),
    ),
  );
  expect(replies.map(({ http }) => http).sort()).toEqual([200, 404]);
  expect(await squadOf(club)).toMatchObject([{ status: 'Joined', option: 3, handle: null }]);
  expect((await squadOf(club))[0].stepsLeft).not.toEqual([]);
});

test('a link expires, and a resend replaces it', async () => {
  const club = await site.club();
  const { key, email } = await inviteAddress(club);
  const read = async (key) => (await site.visitor().send('GET /clubs/getInvitation', { key })).http;
  await site.advance(8 * DAY);
  const [{ id, status }] = await squadOf(club);
  expect([status, await read(key)]).toEqual(['Expired', 404]);

  await club.call('POST /clubs/resendInvitation', { id });
  expect([await read(key), await read((await site.mailTo(email))[0].key)]).toEqual([404, 200]);
});

test('an invitation is a dashboard task until it is declined', async () => {
  const [club, player] = [await site.club(), await site.player()];
  const { id } = await invite(club, player);
  const task = `${club.tenant.name} invited you to its squad`;
  expect(await tasksOf(player)).toContain(task);
  await player.call('POST /clubs/declineInvitation', { id });
  expect(await tasksOf(player)).not.toContain(task);
  expect(await squadOf(club)).toMatchObject([{ status: 'Declined' }]);
});

test('consent to a share that has since changed is refused', async () => {
  const [club, player] = [await site.club(), await site.player()];
  const { id } = await invite(club, player);
  await choose(club, 2);
  const reply = await player.send('POST /clubs/acceptInvitation', { id, option: 3 });
  expect(reply).toMatchObject({ http: 409, messages: [expect.stringMatching(/asks for 7.5%/)] });
  expect(await linkOf(player)).toBeNull();
});

test('a higher share needs consent every time, and a lower one applies at once', async () => {
  const [club, player] = [await site.club(), await site.player()];
  await join(club, player);
  await choose(club, 2);
  expect((await linkOf(player)).option).toBe(3);
  await site.sweep();
  const subjects = (await site.mailTo(player.user.email)).map(({ subject }) => subject);
  expect(subjects).toContain(`${club.tenant.name} asks for a higher share`);

  await player.call('POST /clubs/agreeToShare', { option: 2 });
  expect((await linkOf(player)).option).toBe(2);
  await choose(club, 3);
  await choose(club, 2);
  expect((await linkOf(player)).option).toBe(3);
});

test('naming a club gives it 1% and no address, until both sides agree to more', async () => {
  const club = await site.club({ tenant: { name: 'Otley 100% Otters' } });
  const player = await site.player();
  await choose(club, 2);
  const { list } = await player.call('GET /clubs/find', { q: 'otters %' });
  expect(list).toHaveLength(1);
  await player.call('POST /clubs/nameClub', list[0]);

  const [named] = await squadOf(club);
  expect(named).toMatchObject({ status: 'Named', option: 3, email: null });
  expect(await tasksOf(club)).toContain('1 player has named your club');
  expect((await player.send('POST /clubs/agreeToShare', { option: 2 })).http).toBe(409);
  await club.call('POST /clubs/confirmPlayer', named);
  expect(await linkOf(player)).toMatchObject({ status: 'Joined', option: 3 });
});

test('a player is in one squad at a time, and either side can end the link', async () => {
  const [first, second, player] = [await site.club(), await site.club(), await site.player()];
  await join(first, player);
  const { id } = await invite(second, player);
  const accept = () => player.send('POST /clubs/acceptInvitation', { id, option: 3 });
  expect((await accept()).messages[0]).toMatch(/Leave Test Club \d+ first/);
  expect((await player.send('POST /clubs/nameClub', second.tenant)).http).toBe(409);

  await player.call('POST /clubs/leaveClub');
  expect((await accept()).http).toBe(200);
  expect((await first.send('POST /clubs/removePlayer', { id })).http).toBe(404);
  await second.call('POST /clubs/removePlayer', { id });
  expect([await linkOf(player), await squadOf(first)]).toEqual([null, []]);
});

test("a person's data holds their club, and their invitations go when they do", async () => {
  const [club, player] = [await site.club(), await site.player()];
  await invite(club, player);
  const { bytes } = await player.send('GET /users/downloadPersonalData');
  const file = unzipSync(new Uint8Array(bytes))['clubs.json'];
  expect(JSON.parse(strFromU8(file))).toMatchObject([{ club: club.tenant.name }]);

  await player.call('DELETE /users/deleteMyAccount');
  expect(await squadOf(club)).toEqual([]);
});
