import { DAY, HOUR } from '@touchline/shared/contracts';
import { strFromU8, unzipSync } from 'fflate';
import { startTestSite } from '../../testing';
import { newEmail } from '../../testing/people';
import { resetAfterEach } from '../../testing/reset-after-each';
import { act, sign, someTerms, threadOf } from '../bookings/testing/deals';
import { GOLF, publish, SOCIAL } from '../talent/testing/publish';
import { requests } from './tables';
import { aRequest, ask, offer, seenBy, toClub, toPlayers, tryOffer, VISITOR } from './testing/asks';

const site = await startTestSite({
  TRIAL_DAYS: '365',
  REQUEST_LIMIT_PER_ACCOUNT: '30',
  MAX_OPEN_REQUESTS: '25',
});
const [buyer, host, club] = [await site.company(), await site.host(), await site.club()];
const [ana, ben, cal] = [await publish(site), await publish(site), await publish(site)];
await resetAfterEach(site);

const requestOf = (guid) => buyer.call('GET /requests/get', { guid });
const statusesOf = async (guid) => (await requestOf(guid)).offers.map(({ status }) => status);
const tasksOf = async (person) =>
  (await person.call('GET /users/getDashboardInformation')).tasks.map(({ title }) => title);

/** Gives a function that reads the mail which someone has been sent from now on. */
async function watchMail({ user }) {
  const earlier = (await site.mailTo(user.email)).length;
  return async () => (await site.mailTo(user.email)).slice(0, -earlier || undefined);
}

describe('sending a request', () => {
  it('takes a visitor one code, and makes one request however often it is repeated', async () => {
    const visitor = site.visitor();
    const form = aRequest(site, { ...VISITOR, email: newEmail(), budget: '£1,250' });
    await visitor.call('POST /requests/requestCode', form);
    expect(await seenBy(ana)).toEqual([]);

    const [{ code }] = await site.mailTo(form.email);
    const { guid } = await visitor.call('POST /requests/sendWithCode', { ...form, code });
    expect(await visitor.call('POST /requests/sendWithCode', { ...form, code })).toMatchObject({
      guid,
    });
    const { list } = await visitor.call('GET /requests/list');
    expect(list).toMatchObject([{ guid, status: 'Open', budgetPence: 1250_00 }]);
    expect((await site.mailTo(form.email))[0].text).toContain('Where: Leeds\n\nBudget: £1,250\n\n');
  });

  it('makes one of twenty sent at once, and refuses a changed or a second copy', async () => {
    const form = aRequest(site);
    const send = (changes) => buyer.send('POST /requests/send', { ...form, ...changes });
    const replies = await Promise.all(Array.from({ length: 20 }, () => send()));

    expect(new Set(replies.map(({ data }) => data.guid)).size).toBe(1);
    expect((await send({ place: 'York' })).http).toBe(422);
    expect((await send({ key: 'another-key' })).messages[0]).toMatch(/already have this request/);
  });

  it.each([
    [{ firstDay: '2026-01-02', lastDay: '' }, '02/01/2026 has already passed.'],
    [{ firstDay: '2026-02-04', lastDay: '', time: '09:00' }, 'have already passed'],
    [{ firstDay: '2026-03-09', lastDay: '2026-03-02' }, 'cannot be before the first'],
    [{ firstDay: '2026-03-02', lastDay: '2026-03-06', weekdays: [5] }, 'None of those dates'],
    [{ lastDay: '2027-06-01' }, 'at most 366 days'],
    [{ place: 'Leedz' }, 'Did you mean Leeds'],
    [{ budget: 'lots' }, '"lots" won\'t do for budget'],
    [{ sport: 'quidditch' }, 'not a known sport'],
    [{ audience: 'players' }, 'at least one player'],
    [{ audience: 'players', players: ['nobody'] }, '@nobody is not taking enquiries'],
    [{ audience: 'club' }, 'Please choose a club'],
    [{ deliverables: [{ what: 'Post', dueDate: '2026-01-01' }] }, '"Post" is due on a day'],
  ])('refuses %j, and says why', async (changes, message) => {
    const { messages } = await buyer.send('POST /requests/send', aRequest(site, changes));
    expect(messages.join()).toContain(message);
    expect(await site.db.$count(requests)).toBe(0);
  });

  it('limits how many are open and how fast they come, and pages through them all', async () => {
    const made = [];
    for (let count = 0; count < 25; count++) made.unshift(await ask(site, buyer));
    const refusals = [];
    for (let count = 0; count < 6; count++) {
      refusals.push((await buyer.send('POST /requests/send', aRequest(site))).http);
    }
    expect(refusals).toEqual([409, 409, 409, 409, 409, 429]);

    const first = await ana.call('GET /opportunities/list');
    const second = await ana.call('GET /opportunities/list', { before: first.next });
    expect([...first.list, ...second.list].map(({ guid }) => guid)).toEqual(made);
    expect(second.next).toBeNull();
  });
});

describe('who sees a request', () => {
  const golf = [{ topicId: GOLF, hourly: '50' }];
  const social = [{ topicId: SOCIAL, hourly: '50' }];

  it.each([
    [true, {}, { town: 'York' }],
    [false, {}, { town: 'York', travelMiles: 10 }],
    [false, {}, { rates: golf }],
    [true, { budget: '5' }, {}],
    [true, { sport: 'rugby', career: 'former' }, {}],
    [false, { sport: 'football' }, {}],
    [false, { career: 'current' }, {}],
    [false, { category: 'womens' }, {}],
    [true, { category: 'womens' }, { category: 'womens' }],
    [true, { place: 'Scotland' }, { town: 'Inverness', travelMiles: 5 }],
    [false, { place: 'Scotland' }, {}],
    [true, { place: 'The Crown Hotel, Leeds LS1 4AP' }, {}],
    [true, { topicId: SOCIAL, place: 'Online' }, { town: 'Plymouth', rates: social }],
  ])(
    'is %s for %j and a player who joins later with %j, as is their digest',
    async (fits, asked, profile) => {
      const guid = await ask(site, buyer, asked);
      await site.sweep();
      const player = await publish(site, profile);
      await site.sweep();

      expect(await seenBy(player)).toEqual(fits ? [guid] : []);
      expect((await player.send('GET /opportunities/get', { guid })).http).toBe(fits ? 200 : 404);
      expect(await site.mailTo(player.user.email)).toHaveLength(Number(fits));
    },
  );

  it('gives the distance and budget, and no contact details', async () => {
    const brief = 'Ring 07700 900123 or mail jo@bistro.example about 14.03.2026 19:00.';
    const deliverables = [{ what: 'Post for jo@bistro.example' }];
    const guid = await ask(site, buyer, { place: 'York', budget: '500', brief, deliverables });
    const seen = await ana.call('GET /opportunities/get', { guid });

    expect(seen).toMatchObject({ budgetPence: 500_00, estimatePence: 100_00, obstacle: null });
    expect(Math.round(seen.miles)).toBe(22);
    expect(seen.brief).toBe(
      'Ring [shared once booked] or mail [shared once booked] about 14.03.2026 19:00.',
    );
    const thread = await threadOf(ana, await offer(site, ana, guid));
    expect(JSON.stringify([seen, thread])).not.toMatch(/900123|bistro|touchline\.test/);
    expect((await requestOf(guid)).brief).toBe(brief);
  });

  it('shows nothing to a player who has paused their profile, nor from a disabled buyer', async () => {
    const guid = await ask(site, buyer, toPlayers(ana, ben));
    await ana.call('POST /talent/setPaused', { paused: true });
    expect(await ana.call('GET /opportunities/list')).toMatchObject({
      isListed: false,
      direct: [],
    });
    expect((await tryOffer(site, ana, guid)).messages[0]).toMatch(/must be public/);

    await host.call('POST /tenants/setEnabled', { id: buyer.tenant.id, value: false });
    expect(await seenBy(ben)).toEqual([]);
    expect((await tryOffer(site, ben, guid)).http).not.toBe(200);
  });

  it('mails named players at once, and tells the buyer who has passed', async () => {
    const mail = await watchMail(ana);
    const guid = await ask(site, buyer, { ...toPlayers(ana), topicId: GOLF, place: 'Our office' });
    await site.sweep();
    expect(await mail()).toMatchObject([{ path: `/opportunities/${guid}` }]);
    expect([await seenBy(ana), await seenBy(ben)]).toEqual([[guid], []]);

    await ana.call('POST /opportunities/pass', { guid, isPassed: true });
    expect(await seenBy(ana)).toEqual([]);
    expect((await requestOf(guid)).passed).toEqual([`Test ${ana.user.lastName}`]);
  });

  it("goes to a club's squad alone, and the club nudges each player once", async () => {
    for (const player of [ana, ben]) await sign(site, club, player, 2);
    const [toOwner, toAna] = [await watchMail(club), await watchMail(ana)];
    const guid = await ask(site, buyer, toClub(club));
    const nudge = (...players) =>
      club.send('POST /squadRequests/nudge', {
        guid,
        playerIds: players.map(({ tenant }) => tenant.id),
      });

    expect(await toOwner()).toMatchObject([{ path: `/requests/squad/${guid}` }]);
    expect(await tasksOf(club)).toContain('1 request for your squad');
    expect([await seenBy(ben), await seenBy(cal)]).toEqual([[guid], []]);
    expect((await nudge(ana, cal)).http).toBe(409);
    await Promise.all([nudge(ana), nudge(ana)]);
    await site.sweep();
    expect(await toAna()).toMatchObject([{ path: `/opportunities/${guid}` }]);

    await offer(site, ben, guid, { fee: '987' });
    const seen = await club.call('GET /squadRequests/get', { guid });
    expect(seen.players.map(({ answer }) => answer).sort()).toEqual(['nudged', 'offered']);
    expect(JSON.stringify(seen)).not.toContain('98700');
  });
});

describe('the digest', () => {
  it('goes from the sweep, at most once a day, and holds only what is new', async () => {
    const mail = await watchMail(ana);
    await ask(site, buyer, { budget: '111' });
    expect(await mail()).toEqual([]);
    await Promise.all([site.sweep(), site.sweep()]);
    await ask(site, buyer, { budget: '222' });
    await site.advance(23 * HOUR);
    expect(await mail()).toHaveLength(1);

    await site.advance(HOUR);
    await site.advance(DAY);
    const texts = (await mail()).map(({ text }) => text.match(/£\d+/g));
    expect(texts).toEqual([['£222'], ['£111']]);
  });

  it('can be turned off', async () => {
    const mail = await watchMail(ana);
    await ana.call('POST /opportunities/setDigest', { getsDigest: false });
    await ask(site, buyer);
    await site.sweep();
    expect(await mail()).toEqual([]);
  });
});

describe('offers', () => {
  it('become a booking with the posts and the rights, and the other player is told', async () => {
    const extras = {
      deliverables: [{ what: 'Instagram post', quantity: 2 }],
      usage: { scope: 'own', months: 12 },
    };
    const saturdays = { firstDay: '2026-03-01', lastDay: '2026-03-31', weekdays: [5] };
    const guid = await ask(site, buyer, { ...extras, ...saturdays });
    expect(await tasksOf(ana)).toContain('1 request for you');
    expect((await tryOffer(site, ana, guid, { date: '2026-03-13' })).messages).toEqual([
      'Please offer a day that they asked for: A Saturday in March 2026.',
    ]);
    const chosen = await offer(site, ana, guid, { date: '2026-03-14', fee: '321' });
    await offer(site, ben, guid, { date: '2026-03-21' });
    expect(JSON.stringify(await ben.call('GET /opportunities/get', { guid }))).not.toContain(
      '32100',
    );
    expect(await tasksOf(buyer)).toContain('2 offers for your request');

    const toBen = await watchMail(ben);
    await act(buyer, chosen, 'accept');
    expect(await threadOf(ana, chosen)).toMatchObject({ status: 'Booked', terms: extras });
    expect(await statusesOf(guid)).toEqual(['Booked', 'Closed']);
    expect(await toBen()).toHaveLength(1);
    expect((await tryOffer(site, cal, guid)).messages).toEqual(['This request has been filled.']);
    expect(await seenBy(cal)).toEqual([]);
  });

  it('never overfill a request when they are accepted, and made, at once', async () => {
    const late = await publish(site);
    const guid = await ask(site, buyer, { wanted: 2 });
    const offers = await Promise.all([ana, ben, cal].map((player) => offer(site, player, guid)));
    await Promise.all([
      ...offers.map((each) =>
        buyer.send('POST /enquiries/act', { guid: each, action: 'accept', version: 1 }),
      ),
      tryOffer(site, late, guid),
    ]);

    expect((await statusesOf(guid)).filter((each) => each !== 'Closed')).toEqual([
      'Booked',
      'Booked',
    ]);
    expect(await requestOf(guid)).toMatchObject({ status: 'Filled', bookedCount: 2 });
  });

  it('are one to a player, who may take theirs back and try again, but not after a no', async () => {
    const guid = await ask(site, buyer);
    const replies = await Promise.all([1, 2, 3].map(() => tryOffer(site, ana, guid)));
    expect(replies.map(({ http }) => http).sort()).toEqual([200, 409, 409]);

    await act(ana, (await requestOf(guid)).offers[0].guid, 'decline');
    const second = await offer(site, ana, guid, { fee: '300' });
    expect(await requestOf(guid)).toMatchObject({ offerCount: 1, offers: [{ guid: second }] });
    await act(buyer, second, 'withdraw');
    expect((await tryOffer(site, ana, guid)).messages[0]).toMatch(/turned down/);
  });

  it('can be countered and accepted with only what the first release sends', async () => {
    const deliverables = [{ what: 'Post', quantity: 2 }];
    const guid = await offer(site, ana, await ask(site, buyer, { deliverables }));
    await act(buyer, guid, 'counter', { terms: someTerms(site, { fee: '350' }) });
    await act(ana, guid, 'accept');

    const { list } = await buyer.call('GET /enquiries/list');
    expect(list).toMatchObject([{ status: 'Booked', terms: { feePence: 350_00, deliverables } }]);
    const { events } = await threadOf(buyer, guid);
    expect(events.map(({ kind }) => kind)).toEqual(['send', 'counter', 'counter', 'accept']);
  });

  it('are turned down when the buyer closes the request', async () => {
    const guid = await ask(site, buyer, { wanted: 2 });
    await act(buyer, await offer(site, ana, guid), 'accept');
    await offer(site, ben, guid);
    for (let time = 0; time < 2; time++) await buyer.call('POST /requests/close', { guid });
    expect(await statusesOf(guid)).toEqual(['Booked', 'Withdrawn']);
  });

  it('outlast their request, which ends after 14 days', async () => {
    const guid = await ask(site, buyer);
    await site.advance(13 * DAY);
    const late = await offer(site, ana, guid);
    const mail = await watchMail(buyer);
    site.clock.advance(DAY);
    expect((await tryOffer(site, ben, guid)).messages).toEqual(['This request has expired.']);

    await site.sweep();
    await site.sweep();
    expect(await mail()).toMatchObject([{ text: expect.stringContaining('1 offer to answer') }]);
    expect((await act(buyer, late, 'accept')).http).toBe(200);
  });
});

it('shares a quote by a link that shows no contacts, and that expires or is turned off', async () => {
  const guid = await offer(site, ana, await ask(site, buyer, { brief: 'Ring 0113 496 0000.' }));
  const share = async (person) =>
    (await person.call('POST /quotes/share', { guid })).url.split('/').at(-1);
  const open = (key) => site.visitor().send('GET /quotes/shared', { key });
  const [buyers, players] = [await share(buyer), await share(ana)];
  await act(buyer, guid, 'accept');

  const { data } = await open(buyers);
  expect(data).toMatchObject({ status: 'Booked', terms: { feePence: 400_00 } });
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`496 0|@|${guid}`));

  await buyer.call('POST /quotes/stopSharing', { guid });
  expect([(await open(buyers)).http, (await open(players)).http]).toEqual([404, 200]);
  site.clock.advance(7 * DAY);
  expect((await open(players)).messages[0]).toMatch(/expired/);
});

describe('personal data', () => {
  it('is in the download of each side', async () => {
    const guid = await ask(site, buyer, toPlayers(ana));
    await ana.call('POST /requests/report', { guid, reason: 'other', details: 'Odd' });
    async function dataOf(person) {
      const { bytes } = await person.send('GET /users/downloadPersonalData');
      return JSON.parse(strFromU8(unzipSync(bytes)['requests.json']));
    }
    expect(await dataOf(buyer)).toMatchObject({ made: [{ guid, place: 'Leeds' }], reported: [] });
    expect(await dataOf(ana)).toMatchObject({
      made: [],
      received: [{ guid, isNamed: true }],
      reported: [{ details: 'Odd' }],
    });
  });

  it("goes with a buyer's account, and a club's going closes the requests to it", async () => {
    const [leaver, closing] = [await site.company(), await site.club()];
    const guid = await offer(site, ana, await ask(site, leaver));
    const toSquad = await ask(site, buyer, toClub(closing));
    for (const person of [leaver, closing]) await person.call('DELETE /users/deleteMyAccount');

    expect(await site.db.select().from(requests)).toMatchObject([
      { guid: toSquad, status: 'Closed' },
    ]);
    const thread = await threadOf(ana, guid);
    expect(thread.status).toBe('Withdrawn');
    expect(JSON.stringify(thread)).not.toContain('terrace');
  });
});

describe('the host', () => {
  const listed = async (view) =>
    (await host.call('GET /hostRequests/list', { view })).list.map(({ guid }) => guid);

  it('sees which requests have no offer, and has them in the funnel', async () => {
    const [answered, unanswered] = [await ask(site, buyer), await ask(site, buyer)];
    await offer(site, ben, answered);
    await act(buyer, await offer(site, ana, answered), 'accept');
    expect([await listed('unanswered'), await listed('all')]).toEqual([
      [unanswered],
      [unanswered, answered],
    ]);

    const totals = async (report) =>
      (await host.call('GET /reports/get', { report })).measures.map(({ total }) => total);
    expect(await totals('requests')).toEqual([2, 1, 1, 0]);
    expect((await totals('replies'))[0]).toBeNull();
  });

  it('dismisses the reports that they have read, and removes a request once', async () => {
    const guid = await ask(site, buyer);
    await offer(site, ana, guid);
    const report = (person) => person.send('POST /requests/report', { guid, reason: 'spam' });
    for (const person of [ben, ben]) await report(person);
    const [{ reports }] = (await host.call('GET /hostRequests/list', { view: 'reported' })).list;
    expect(reports).toHaveLength(1);
    await report(site.visitor());
    await host.call('POST /hostRequests/dismissReports', { guid, latestReportId: reports[0].id });
    expect(await host.call('GET /hostRequests/waiting')).toEqual({ unanswered: 0, reported: 1 });
    const { tasks } = await host.call('GET /users/getDashboardInformation');
    expect(JSON.stringify(tasks)).toContain('1 reported request');

    const mail = await watchMail(buyer);
    for (let time = 0; time < 2; time++)
      await host.call('POST /hostRequests/remove', { guid, reason: 'A scam.' });
    expect((await mail()).filter(({ text }) => text.includes('> A scam.'))).toHaveLength(1);
    expect(await statusesOf(guid)).toEqual(['Expired']);
    expect([await listed('reported'), await seenBy(ben)]).toEqual([[], []]);
    expect((await ana.send('GET /opportunities/get', { guid })).http).toBe(404);
  });
});
