import { own, theirs } from '../../../testing/isolation';
import { sign, someTerms } from '../../bookings/testing/deals';
import { aProfile } from '../../talent/testing/publish';
import { aRequest, ask, offer, toClub, toPlayers, VISITOR } from './asks';

const list = (player) => player.call('POST /talent/saveProfile', aProfile());

/** An input about a request from the company to the player, by name. */
const toThePlayer =
  (input = {}) =>
  async ({ site, company, player }, intruder) => {
    await list(player);
    // So that being unlisted is not why a player is refused.
    await intruder.send('POST /talent/saveProfile', aProfile());
    return { guid: await ask(site, company, toPlayers(player)), ...input };
  };

async function toTheClub({ site, company, club, player }) {
  await list(player);
  await sign(site, club, player, 2);
  return { guid: await ask(site, company, toClub(club)), playerIds: [player.tenant.id] };
}

async function anOffer(victims, intruder) {
  const { guid } = await toThePlayer()(victims, intruder);
  return { guid: await offer(victims.site, victims.player, guid) };
}

async function reported({ site, company }) {
  const guid = await ask(site, company);
  await site.visitor().call('POST /requests/report', { guid, reason: 'spam' });
  return { guid, latestReportId: 1_000_000 };
}

async function mailedCode({ site }, input) {
  const by = site.visitor();
  await by.call('POST /requests/requestCode', input);
  const [{ code }] = await site.mailTo(input.email);
  return { by, input: { ...input, code } };
}

async function sharedKey({ company }, { key: guid }) {
  const { url } = await company.call('POST /quotes/share', { guid });
  return { input: { key: url.split('/').at(-1) } };
}

const asPlayer = { as: 'player' };
const forPlayer = { as: 'player', rightful: 'player' };
const forCompany = { as: 'player', rightful: 'company' };

export default {
  'POST /requests/send': own('signed-in', ({ site }) => aRequest(site)),
  'POST /requests/requestCode': own('public', ({ site }, { user }) =>
    aRequest(site, { ...VISITOR, email: user.email }),
  ),
  'POST /requests/sendWithCode': theirs(
    'public',
    ({ site, company }) =>
      aRequest(site, { ...VISITOR, email: company.user.email, code: '000000' }),
    { rightful: mailedCode },
  ),
  'GET /requests/list': own('signed-in'),
  'GET /requests/get': theirs('signed-in', toThePlayer(), forCompany),
  'POST /requests/close': theirs('signed-in', toThePlayer(), forCompany),
  'POST /requests/report': own('public', toThePlayer({ reason: 'spam' })),

  'GET /opportunities/list': own(
    'signed-in',
    async ({ site, company }, intruder) => {
      await list(intruder);
      const brief = `Write to ${company.user.email} or ring ${company.user.phone}.`;
      await ask(site, company, { brief });
      return {};
    },
    asPlayer,
  ),
  'GET /opportunities/get': theirs('signed-in', toThePlayer(), forPlayer),
  'POST /opportunities/offer': theirs(
    'signed-in',
    (victims, intruder) => toThePlayer({ terms: someTerms(victims.site) })(victims, intruder),
    forPlayer,
  ),
  'POST /opportunities/pass': theirs('signed-in', toThePlayer({ isPassed: true }), forPlayer),
  'POST /opportunities/setDigest': own('signed-in', { getsDigest: false }, asPlayer),

  'GET /squadRequests/list': own('signed-in'),
  'GET /squadRequests/get': theirs('signed-in', toTheClub, { rightful: 'club' }),
  'POST /squadRequests/nudge': theirs('signed-in', toTheClub, { rightful: 'club' }),

  'GET /quotes/get': theirs('signed-in', anOffer, forCompany),
  'POST /quotes/share': theirs('signed-in', anOffer, forCompany),
  'POST /quotes/stopSharing': theirs('signed-in', anOffer, forCompany),
  'GET /quotes/shared': theirs(
    'public',
    async (victims, intruder) => ({ key: (await anOffer(victims, intruder)).guid }),
    { rightful: sharedKey },
  ),

  'GET /hostRequests/list': theirs('host'),
  'GET /hostRequests/waiting': theirs('host'),
  'POST /hostRequests/remove': theirs('host', reported),
  'POST /hostRequests/dismissReports': theirs('host', reported),
};
