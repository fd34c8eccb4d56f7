import { own, theirs } from '../../../testing/isolation';
import { invite, join, joinKeyOf } from './squads';
import { aWorkbook, rowsXml } from './workbook';

const AS_PLAYER = { as: 'player' };
const DETAILS = { name: 'Renamed', sport: 'football', town: 'Leeds', story: '' };
const RECRUIT = { firstName: 'Ann', lastName: 'Lee', email: 'recruit@touchline.test' };

const anInvitation = async ({ club, player }) => ({
  id: (await invite(club, player)).id,
  option: 3,
});

const aSquadMember = async ({ club, player }) => ({ id: await join(club, player) });

async function aClaim({ club, player }) {
  await player.call('POST /clubs/nameClub', { guid: club.tenant.guid });
  return { id: (await club.call('GET /clubs/getSquad')).list[0].id };
}

/** Gives the intruder something of the victims' to stumble on. */
const besideAnInvitation =
  (input) =>
  async ({ club, player }) => {
    await invite(club, player);
    return input;
  };

const inTheSquad =
  (input) =>
  async ({ club }, intruder) => {
    await join(club, intruder);
    return input;
  };

async function withDetails(_, intruder) {
  await intruder.call('POST /clubs/updateDetails', DETAILS);
  return {};
}

async function mailedKey({ site, player }) {
  const [{ key }] = await site.mailTo(player.user.email);
  return { input: { key } };
}

/** Makes the input of a call that changes several players, from one that finds a single player. */
const chosen = (find, input) =>
  theirs('administrator', async (people) => ({ ids: [(await find(people)).id], ...input }), {
    rightful: 'club',
  });

const besideAJoinLink =
  (input) =>
  async ({ club }) => {
    await joinKeyOf(club);
    return input;
  };

const withJoinKey = async ({ club }, input) => ({
  input: { ...input, key: await joinKeyOf(club) },
});

export default {
  'POST /clubs/readSquadWorkbook': own(
    'administrator',
    {},
    { files: [aWorkbook({ Squad: rowsXml([Object.values(RECRUIT)]) })] },
  ),
  'POST /clubs/resendInvitations': chosen(anInvitation),
  'POST /clubs/confirmPlayers': chosen(aClaim),
  'POST /clubs/removePlayers': chosen(aSquadMember),
  'POST /clubs/setPaidFor': chosen(aSquadMember, { isPaidFor: false }),
  'POST /clubs/setGroup': chosen(aSquadMember, { group: 'Former', isMember: true }),
  'GET /clubs/getJoinLink': own('administrator', besideAJoinLink({})),
  'POST /clubs/openJoinLink': own('administrator', besideAJoinLink({ isPaidFor: true })),
  'POST /clubs/resetJoinLink': own('administrator', besideAJoinLink({})),
  'POST /clubs/closeJoinLink': own('administrator', besideAJoinLink({})),
  'GET /clubs/getJoinOffer': theirs('public', besideAJoinLink({ key: 'a-guess' }), {
    rightful: withJoinKey,
  }),
  'POST /clubs/askToJoin': theirs('administrator', besideAJoinLink({ key: 'a-guess', option: 3 }), {
    ...AS_PLAYER,
    rightful: async (people, input) => ({
      ...(await withJoinKey(people, input)),
      by: people.player,
    }),
  }),
  'GET /clubs/getComingBookings': own('signed-in'),
  'GET /clubs/getClub': own('signed-in'),
  'POST /clubs/updateDetails': own('administrator', DETAILS),
  'POST /clubs/setPartnershipOption': own('administrator', { option: 2 }),
  'POST /clubs/finishSetup': own('administrator', withDetails),
  'GET /clubs/getSquad': own('signed-in', besideAnInvitation({})),
  'POST /clubs/previewSquadSheet': own('administrator', { text: 'Ann Lee, ann@touchline.test' }),
  'POST /clubs/invitePlayers': own('administrator', { players: [RECRUIT] }),
  'POST /clubs/resendInvitation': theirs('administrator', anInvitation, { rightful: 'club' }),
  'POST /clubs/confirmPlayer': theirs('administrator', aClaim, { rightful: 'club' }),
  'POST /clubs/removePlayer': theirs('administrator', aSquadMember, { rightful: 'club' }),
  'GET /clubs/getInvitation': theirs('public', besideAnInvitation({ key: 'a-guess' }), {
    rightful: mailedKey,
  }),
  'POST /clubs/acceptInvitation': theirs('administrator', anInvitation, {
    ...AS_PLAYER,
    rightful: 'player',
  }),
  'POST /clubs/declineInvitation': theirs('administrator', anInvitation, {
    ...AS_PLAYER,
    rightful: 'player',
  }),
  'GET /clubs/getMyClub': own('administrator', besideAnInvitation({}), AS_PLAYER),
  'GET /clubs/find': own('signed-in', { q: 'club' }, AS_PLAYER),
  'POST /clubs/nameClub': own(
    'administrator',
    ({ club }) => ({ guid: club.tenant.guid }),
    AS_PLAYER,
  ),
  'POST /clubs/agreeToShare': own('administrator', inTheSquad({ option: 3 }), AS_PLAYER),
  'POST /clubs/leaveClub': own('administrator', inTheSquad({}), AS_PLAYER),
};
