import { DAY, TenantType, UserRole } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { PASSWORD } from '../../platform/testing/browser/open-browser.js';
import { logIn } from '../harness/journeys.js';
import { until } from '../harness/until.js';
import { createVisitor } from '../harness/visitor.js';

export const PEOPLE = {
  player: 'player@demo.test',
  club: 'club@demo.test',
  business: 'business@demo.test',
  host: 'host@demo.test',
};

/** A browser in which this person is signed in, or nobody is. */
export async function signedInContext(browser, { url }, email) {
  const context = await browser.newContext({
    baseURL: url,
    reducedMotion: 'reduce',
    viewport: { width: 375, height: 800 },
  });
  if (!email) return context;
  const reply = await context.request.post('/api/auth/login', {
    data: { email, password: PASSWORD },
  });
  const session = JSON.stringify((await reply.json()).data);
  await context.addInitScript((first) => void (localStorage.authSession ??= first), session);
  return context;
}

const pathOf = (url) => new URL(url).pathname;

async function askSandbox({ url }, path, input) {
  const reply = await fetch(`${url}/sandbox/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(input),
  });
  return (await reply.json()).data;
}

const make = (site, factory, input) => askSandbox(site, `make/${factory}`, input);

const findInMail = ({ url }, to, pattern) =>
  until(async () => {
    const mails = await (await fetch(`${url}/sandbox/inbox.json?to=${to}`)).json();
    return pattern.exec(mails.map(({ text }) => text).join('\n'))[0];
  });

const newcomer = (name) => ({
  firstName: 'Sam',
  lastName: 'Example',
  email: `${name}@example.test`,
});

async function signUp(site, details) {
  const { email } = details;
  const call = createVisitor(site.url);
  await call('POST /auth/verifyAccount', { email });
  const code = await findInMail(site, email, /\b\d{6}\b/);
  await call('POST /auth/verifyAccountCode', { email, code });
  const agreed = { termsAccepted: true, privacyPolicyAccepted: true, dateOfBirth: '1995-03-09' };
  await call('POST /auth/signup', { ...details, ...agreed, password: PASSWORD });
  return email;
}

/** That mail has a link to unsubscribe. It comes after two days, so this goes before anything that expires. */
async function earnProfileTip(site) {
  const player = await make(site, 'player', { profile: null });
  await (
    await logIn(site, player)
  )('POST /users/setConsentToHelpEmails', { value: true });
  await askSandbox(site, 'clock', { advanceMs: 2 * DAY });
  return player.email;
}

/** The pages that a mail's link opens, each with a key that works. */
async function mailedLinks(site, { club, host }, tipped) {
  const [colleague, signing, added] = ['colleague', 'signing', 'added'].map(newcomer);
  const mover = await make(site, 'business', {});
  const { id } = await (await logIn(site, mover))('GET /users/get');
  const { revision } = await host('GET /people/get', { id });
  await club('POST /userinvitations/create', { ...colleague, userRole: UserRole.User });
  await club('POST /clubs/invitePlayers', { players: [signing] });
  await host('POST /users/create', { ...added, handle: 'added', tenantId: mover.tenantId });
  await host('POST /people/changeEmail', { id, revision, email: 'moved@example.test' });
  await createVisitor(site.url)('POST /auth/requestPasswordReset', { email: tipped });

  const links = [
    [paths.invitation, colleague.email],
    [paths.joinSquad, signing.email],
    [paths.activation, added.email],
    [paths.confirmEmail, 'moved@example.test'],
    [paths.resetPassword, tipped],
    [paths.unsubscribe, tipped],
  ];
  const samples = {};
  for (const [path, to] of links)
    samples[path(':key')] = { address: await findInMail(site, to, new RegExp(path('\\S+'))) };
  return samples;
}

async function requestsAndQuotes({ business, club }) {
  const { guid } = (await business('GET /requests/list')).list.find((each) => each.offerCount > 0);
  const [offer] = (await business('GET /requests/get', { guid })).offers;
  const shared = await business('POST /quotes/share', { guid: offer.guid });
  const [toSquad] = (await club('GET /squadRequests/list')).list;
  return {
    [paths.requests]: { person: PEOPLE.business },
    [paths.request(':guid')]: { address: paths.request(guid), person: PEOPLE.business },
    [paths.quote(':guid')]: { address: paths.quote(offer.guid), person: PEOPLE.business },
    [paths.sharedQuote(':key')]: { address: pathOf(shared.url) },
    [paths.opportunity(':guid')]: { address: paths.opportunity(guid) },
    [paths.squadRequest(':guid')]: {
      address: paths.squadRequest(toSquad.guid),
      person: PEOPLE.club,
    },
  };
}

async function bookings(site) {
  const completed = await make(site, 'booking', { status: 'Completed' });
  const disputed = await make(site, 'booking', { status: 'Disputed' });
  const unpaid = await make(site, 'booking', { card: 'unpaid' });
  const buyer = await logIn(site, unpaid.business);
  const { payKey } = await buyer('GET /cardPayments/get', { guid: unpaid.guid });
  return {
    [paths.enquiry(':guid')]: { address: unpaid.path, person: unpaid.business.email },
    [paths.payLink(':key')]: { address: paths.payLink(payKey) },
    '/enquiries/:guid/invoice': {
      address: `${completed.path}/invoice`,
      person: completed.player.email,
    },
    '/admin/moderation/disputes/:guid': { address: `${paths.adminDisputes}/${disputed.guid}` },
  };
}

/** For each route that needs one, an address that has something to show, or a person who may see it. */
export async function prepareSamples(site) {
  const tipped = await earnProfileTip(site);
  const calls = {};
  for (const [name, email] of Object.entries(PEOPLE)) calls[name] = await logIn(site, { email });
  const { player, club, host } = calls;

  await club('POST /clubs/openJoinLink', { isPaidFor: false });
  const joinLink = await club('GET /clubs/getJoinLink');
  const [user, tenant] = [await player('GET /users/get'), await club('GET /tenants/get')];
  const [template] = (await host('GET /emailTemplates/list')).list;
  const newClub = await make(site, 'club', { isSetUp: false });
  const newPlayer = await signUp(site, {
    ...newcomer('starter'),
    handle: 'starter',
    tenantAccountType: TenantType.Individual,
  });

  return {
    '*': { address: '/nowhere', status: 404 },
    [paths.googleReturn]: { leadsTo: paths.login },
    [paths.athlete(':handle')]: { address: paths.athlete(user.handle) },
    [paths.club(':guid')]: { address: paths.club(tenant.guid) },
    [paths.talentInSport(':sport')]: { address: paths.talentInSport('football') },
    [paths.talentInTown(':sport', ':town')]: { address: paths.talentInTown('rugby', 'leeds') },
    [paths.joinClub(':key')]: { address: pathOf(joinLink.url) },
    [paths.onboarding]: { person: newPlayer },
    [paths.clubSetup]: { person: newClub.email },
    [paths.users]: { person: PEOPLE.club },
    [paths.adminPerson(':id')]: { address: paths.adminPerson(user.id) },
    [paths.adminAppHealth(':app')]: { address: paths.adminAppHealth('mfe-auth') },
    '/admin/organisations/:id': { address: `/admin/organisations/${tenant.id}` },
    '/admin/email-templates/:id': { address: `/admin/email-templates/${template.id}` },
    ...(await mailedLinks(site, calls, tipped)),
    ...(await requestsAndQuotes(calls)),
    ...(await bookings(site)),
  };
}
