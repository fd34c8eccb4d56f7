import { DAY, HOUR } from '@touchline/shared/contracts';
import { describePeriod } from '@touchline/shared/contracts/bookings/describe-terms';
import { addDays } from '@touchline/shared/contracts/bookings/london-time';
import { unzipSync } from 'fflate';
import { setUpTwoStep } from '../identity/auth/testing/two-step';
import { publish } from '../talent/testing/publish';
import { startTestSite } from '../../testing';
import { ledger } from './tables';
import { aBrief, act, book, enquire, inDays, sign, someTerms, threadOf } from './testing/deals';

const site = await startTestSite({ TRIAL_DAYS: '3650' });

const pair = async (person) => ({
  buyer: await site.company(),
  player: await publish(site, { person }),
});
const subjectsTo = async ({ user }) =>
  (await site.mailTo(user.email)).map(({ subject }) => subject);
const statusOf = async (person, guid) => (await threadOf(person, guid)).status;
const inboxOf = (person, view) => person.call('GET /enquiries/list', { view });

/** Lets a booking on the usual terms take place, and confirms it. */
async function complete(buyer, guid) {
  await site.advance(11 * DAY + 2 * HOUR);
  await buyer.call('POST /enquiries/act', { guid, action: 'complete' });
}

describe('sending', () => {
  const details = {
    firstName: 'Test',
    lastName: 'Buyer',
    termsAccepted: true,
    privacyPolicyAccepted: true,
    isAdult: true,
  };

  async function askForCode(email, player) {
    const visitor = site.visitor();
    const input = { ...aBrief(site, [player]), ...details, email, companyName: 'Test Bistro' };
    await visitor.call('POST /enquiries/requestCode', input);
    const [{ code }] = await site.mailTo(email);
    return { visitor, input: { ...input, code } };
  }

  it("makes a visitor's business with one code, and tells the player nothing until then", async () => {
    const player = await publish(site);
    const { visitor, input } = await askForCode('new.buyer@touchline.test', player);
    expect((await visitor.send('POST /enquiries/sendWithCode', { ...input, code: 'x' })).http).toBe(
      400,
    );
    expect(await subjectsTo(player)).toEqual([]);

    const late = await visitor.send('POST /enquiries/sendWithCode', {
      ...input,
      date: inDays(site, -1),
    });
    expect(late.messages).toEqual(['That date and time have already passed.']);

    await visitor.call('POST /enquiries/sendWithCode', input);
    expect(visitor.claims().currentTenant).toMatchObject({
      name: 'Test Bistro',
      tenantAccountType: 3,
    });
    expect(await subjectsTo(player)).toEqual(['Test Bistro sent an enquiry: Appearances']);
  });

  it('signs in to the account that the address already has', async () => {
    const { buyer, player } = await pair();
    const { visitor, input } = await askForCode(buyer.user.email, player);
    await visitor.call('POST /enquiries/sendWithCode', input);
    expect((await inboxOf(buyer)).totalCount).toBe(1);
  });

  it("answers a visitor's repeat as it did the first time, but takes the code for nothing else", async () => {
    const player = await publish(site);
    const { visitor, input } = await askForCode('lost.reply@touchline.test', player);
    const send = (changes) =>
      visitor.send('POST /enquiries/sendWithCode', { ...input, ...changes });
    const { guids } = (await send()).data;

    expect((await send()).data.guids).toEqual(guids);
    expect((await send({ brief: 'And a speech.' })).http).toBe(422);
    expect((await send({ key: 'another-enquiry' })).http).toBe(400);
    expect((await inboxOf(player)).totalCount).toBe(1);
  });

  it('says when the company name that was typed could not be used', async () => {
    const { buyer, player } = await pair();
    const { visitor, input } = await askForCode(buyer.user.email, player);
    expect((await visitor.send('POST /enquiries/sendWithCode', input)).messages).toEqual([
      `Your address already has an account, so this was sent as ${buyer.tenant.name}, not Test Bistro.`,
    ]);
  });

  it('says that a brief edited under its old key was not sent', async () => {
    const { buyer, player } = await pair();
    const brief = aBrief(site, [player]);
    await buyer.call('POST /enquiries/send', brief);
    const edited = await buyer.send('POST /enquiries/send', { ...brief, brief: 'And a speech.' });

    expect([edited.http, edited.messages[0]]).toEqual([422, expect.stringMatching(/not sent/)]);
    expect((await inboxOf(player)).totalCount).toBe(1);
  });

  it('sends nothing for an account with two-step sign-in until its second step', async () => {
    const { buyer, player } = await pair();
    const { nextCode } = await setUpTwoStep(site, buyer);
    await site.deliverMail();
    const { visitor, input } = await askForCode(buyer.user.email, player);

    expect((await visitor.send('POST /enquiries/sendWithCode', input)).http).toBe(409);
    expect(await subjectsTo(player)).toEqual([]);
    await visitor.call('POST /auth/loginSecondStep', { code: nextCode() });
    await visitor.call('POST /enquiries/send', input);
    expect((await inboxOf(buyer)).totalCount).toBe(1);
  });

  it('makes one enquiry of a brief that is sent twice', async () => {
    const { buyer, player } = await pair();
    const brief = aBrief(site, [player, player]);
    const [first, second] = await Promise.all(
      [1, 2].map(() => buyer.call('POST /enquiries/send', brief)),
    );
    const retyped = await buyer.send('POST /enquiries/send', aBrief(site, [player]));

    expect(second).toEqual(first);
    expect(retyped.messages[0]).toMatch(/already have an open enquiry/);
    expect((await inboxOf(player)).totalCount).toBe(1);
  });

  it('names each player who cannot come, and sends to nobody', async () => {
    const buyer = await site.company();
    const players = [];
    for (const lastName of ['Free', 'Away', 'Slow', 'Busy'])
      players.push(await publish(site, { person: { lastName } }));
    const [free, away, slow, busy] = players;
    await away.call('POST /availability/block', {
      firstDay: inDays(site, 9),
      lastDay: inDays(site, 10),
    });
    await slow.call('POST /availability/save', { noticeDays: '11' });
    await book(site, await site.company(), busy, { time: '20:59' });

    expect((await buyer.send('POST /enquiries/send', aBrief(site, players))).messages).toEqual([
      expect.stringMatching(/^Test Away is not available on/),
      expect.stringMatching(/^Test Slow needs 11 days of notice/),
      'Test Busy is already booked at that time.',
    ]);
    expect((await inboxOf(free)).totalCount).toBe(0);
  });
});

describe('the date filter', () => {
  it('leaves out a player on a day that is too soon, blocked or booked', async () => {
    const { buyer, player } = await pair({ lastName: 'Diarykeeper' });
    await book(site, buyer, player);
    await player.call('POST /availability/save', { noticeDays: 3 });
    await player.call('POST /availability/block', { firstDay: inDays(site, 5) });
    const search = (date) => buyer.send('GET /talent/search', { q: 'Diarykeeper', date });

    const counts = [];
    for (const days of [2, 3, 5, 9, 10, 11])
      counts.push((await search(inDays(site, days))).data.totalCount);
    expect(counts).toEqual([0, 1, 0, 1, 0, 1]);
    expect((await search('soon')).messages[0]).toMatch(/"soon" won't do for date/);
  });
});

describe('agreeing', () => {
  it('closes the rest once the wanted number are booked', async () => {
    const buyer = await site.company();
    const players = [await publish(site), await publish(site), await publish(site)];
    const { guids } = await buyer.call(
      'POST /enquiries/send',
      aBrief(site, players, { wanted: 2 }),
    );

    await act(players[0], guids[0], 'accept');
    expect(await statusOf(buyer, guids[2])).toBe('Sent');
    await act(players[1], guids[1], 'accept');
    expect(await statusOf(buyer, guids[2])).toBe('Closed');
  });

  it('refuses to let a side accept its own offer, or one that has been countered since', async () => {
    const { buyer, player } = await pair();
    const guid = await enquire(site, buyer, player);
    expect((await act(buyer, guid, 'accept')).messages[0]).toMatch(/their turn/);

    await act(player, guid, 'counter', { terms: someTerms(site, { fee: '£1,250.50' }) });
    expect((await act(buyer, guid, 'accept', { version: 1 })).messages[0]).toMatch(
      /terms have changed/,
    );
    expect(await threadOf(buyer, guid)).toMatchObject({
      status: 'Countered',
      terms: { feePence: 125050 },
    });
  });

  it('books one of two overlapping enquiries that are accepted at once', async () => {
    const { buyer, player } = await pair();
    const guids = [
      await enquire(site, buyer, player),
      await enquire(site, await site.company(), player, { time: '20:00' }),
    ];
    const replies = await Promise.all(guids.map((guid) => act(player, guid, 'accept')));

    expect(replies.flatMap(({ messages }) => messages)).toEqual([
      'The player is already booked at that time.',
    ]);
    expect((await inboxOf(player, 'booked')).totalCount).toBe(1);
  });

  it("shares contact details once booked, and never tells the buyer the club's share", async () => {
    const { buyer, player } = await pair();
    await sign(site, await site.club(), player, 1);
    const guid = await enquire(site, buyer, player);
    expect(await threadOf(player, guid)).toMatchObject({
      buyer: { contact: null },
      club: { option: 1 },
    });

    await act(player, guid, 'accept');
    expect(await threadOf(buyer, guid)).toMatchObject({
      player: { contact: { email: player.user.email } },
      club: null,
    });
  });

  it('keeps the agreed terms until a change is accepted', async () => {
    const { buyer, player } = await pair();
    const guid = await book(site, buyer, player);
    await act(buyer, guid, 'proposeChange', { terms: someTerms(site, { place: 'York' }) });
    expect(await threadOf(player, guid)).toMatchObject({
      terms: { place: 'Leeds' },
      proposal: { place: 'York' },
    });

    await act(player, guid, 'acceptChange');
    expect(await threadOf(player, guid)).toMatchObject({
      status: 'Booked',
      terms: { place: 'York' },
      proposal: null,
    });
  });

  it('counts as unread what came after the last thing read', async () => {
    const { buyer, player } = await pair();
    const guid = await enquire(site, buyer, player);
    const { events } = await threadOf(player, guid);
    await buyer.call('POST /enquiries/sendMessage', { guid, text: 'Parking is free.' });
    expect((await inboxOf(player, 'waiting')).list).toMatchObject([
      { unread: 2, waitingFor: 'player' },
    ]);

    await player.call('POST /enquiries/markRead', { guid, eventId: events[0].id });
    expect((await inboxOf(player)).list[0].unread).toBe(1);
  });

  it('counts the enquiries that hold something unread, for each side', async () => {
    const { buyer, player } = await pair();
    const counts = () =>
      Promise.all([buyer, player].map((side) => side.call('GET /enquiries/countUnread')));
    const guid = await enquire(site, buyer, player);
    await buyer.call('POST /enquiries/sendMessage', { guid, text: 'Parking is free.' });
    expect(await counts()).toEqual([{ count: 0 }, { count: 1 }]);

    const { events } = await threadOf(player, guid);
    await player.call('POST /enquiries/markRead', { guid, eventId: events.at(-1).id });
    await player.call('POST /enquiries/sendMessage', { guid, text: 'Thank you.' });
    expect(await counts()).toEqual([{ count: 1 }, { count: 0 }]);
  });
});

describe('when things have moved on', () => {
  it('lets neither side cancel once the booking has started', async () => {
    const { buyer, player } = await pair();
    const guid = await book(site, buyer, player);
    site.clock.advance(Date.parse((await threadOf(buyer, guid)).terms.startsAt) - site.clock.now());

    for (const side of [buyer, player]) {
      const { messages } = await act(side, guid, 'cancel', { text: 'No fee, please' });
      expect(messages).toEqual(['The start time has passed.']);
      expect((await threadOf(side, guid)).actions).toEqual(['dispute']);
    }
  });

  it('stops a buyer accepting a day blocked since the offer, until the player offers it again', async () => {
    const { buyer, player } = await pair();
    const guid = await enquire(site, buyer, player);
    await act(player, guid, 'counter', { terms: someTerms(site, { fee: 500 }) });
    await player.call('POST /availability/block', { firstDay: inDays(site, 10) });

    const { warning, actions } = await threadOf(buyer, guid);
    expect(warning).toMatch(/^The player is no longer available on/);
    expect(actions).toEqual(['counter', 'withdraw']);
    expect((await act(buyer, guid, 'accept')).messages).toEqual([warning]);

    await act(buyer, guid, 'counter', { terms: someTerms(site, { fee: 900 }) });
    expect(await threadOf(player, guid)).toMatchObject({
      warning: expect.stringMatching(/^You have blocked/),
      actions: expect.arrayContaining(['accept']),
    });
    await act(player, guid, 'counter', { terms: someTerms(site, { fee: 950 }) });
    expect((await act(buyer, guid, 'accept')).http).toBe(200);

    await act(buyer, guid, 'proposeChange', { terms: someTerms(site, { fee: 990 }) });
    expect((await threadOf(player, guid)).warning).toBeUndefined();
  });

  it('tells a buyer once that their time has gone, and does not remind them to answer', async () => {
    const { buyer, player } = await pair();
    const [winner, later] = [await site.company(), await site.company()];
    const guid = await enquire(site, buyer, player);
    await enquire(site, later, player, { time: '21:00' });
    await act(player, guid, 'counter', { terms: someTerms(site, { fee: 500 }) });
    const booking = await book(site, winner, player);
    await act(winner, booking, 'proposeChange', { terms: someTerms(site, { fee: 450 }) });
    await act(player, booking, 'acceptChange');
    await site.advance(4 * DAY + HOUR);

    const news = async (person) =>
      (await subjectsTo(person)).filter((subject) => /no longer free|waiting for/.test(subject));
    expect(await news(buyer)).toEqual([expect.stringContaining('no longer free')]);
    expect(await news(later)).toEqual([]);
    expect((await threadOf(buyer, guid)).warning).toMatch(/already booked/);
  });

  it.each(['proposeChange', 'dropChange', 'cancel'])(
    'refuses %s from a side that has not seen the latest proposal',
    async (action) => {
      const { buyer, player } = await pair();
      const guid = await book(site, buyer, player);
      await act(player, guid, 'proposeChange', { terms: someTerms(site, { fee: 500 }) });
      const stale = { version: 1, text: 'Sorry', terms: someTerms(site, { fee: 300 }) };
      expect((await act(buyer, guid, action, stale)).messages[0]).toMatch(/terms have changed/);
    },
  );

  it('sends only the events after the last one held', async () => {
    const { buyer, player } = await pair();
    const guid = await enquire(site, buyer, player);
    const [{ id: afterEventId }] = (await threadOf(buyer, guid)).events;
    await player.call('POST /enquiries/sendMessage', { guid, text: 'Is there parking?' });
    expect((await buyer.call('GET /enquiries/get', { guid, afterEventId })).events).toMatchObject([
      { text: 'Is there parking?' },
    ]);
  });
});

describe('calendars', () => {
  const nextLastSunday = (monthEnd) => {
    const last = `${site.clock.now().getUTCFullYear() + 1}-${monthEnd}`;
    return addDays(last, -new Date(last).getUTCDay());
  };

  it('keeps the local time and the length across the night that the clocks go back', async () => {
    const { buyer, player } = await pair();
    const sunday = nextLastSunday('10-31');
    const saturday = addDays(sunday, -1);
    const guid = await book(site, buyer, player, { date: saturday, time: '23:00', hours: 4 });

    expect(describePeriod((await threadOf(buyer, guid)).terms)).toMatch(
      /^Sat \d+ October \d{4}, 23:00 to Sun \d+ October \d{4}, 02:00 \(4\shours\)$/,
    );
    const file = String((await buyer.send('GET /calendar/booking', { guid })).bytes);
    expect(file).toContain(`DTSTART:${saturday.replaceAll('-', '')}T220000Z`);
    expect(file).toContain(`DTEND:${sunday.replaceAll('-', '')}T020000Z`);
  });

  it('refuses a time that the clocks skip', async () => {
    const { buyer, player } = await pair();
    const brief = aBrief(site, [player], { date: nextLastSunday('03-31'), time: '01:30' });
    expect((await buyer.send('POST /enquiries/send', brief)).messages[0]).toMatch(
      /clocks go forward/,
    );
  });

  it('serves a feed in which text stays text, until its link is reset', async () => {
    const player = await publish(site);
    await book(site, await site.company({ tenant: { name: 'A;B\nEND:VEVENT' } }), player);
    const key = new URL((await player.call('GET /calendar/feedLink')).url).searchParams.get('key');
    const feed = () => site.visitor().send('GET /calendar/feed', { key });

    expect(String((await feed()).bytes)).toContain('SUMMARY:Appearances: A\\;B\\nEND:VEVENT');
    await player.call('POST /calendar/resetFeedLink');
    expect((await feed()).http).toBe(404);
  });
});

describe('timers', () => {
  it('reminds once, then expires an offer five days after the last word', async () => {
    const { buyer, player } = await pair();
    const guid = await enquire(site, buyer, player);
    await site.advance(DAY);
    await buyer.call('POST /enquiries/sendMessage', { guid, text: 'Any thoughts?' });
    await site.advance(4 * DAY + HOUR);
    await site.sweep();
    expect(await statusOf(buyer, guid)).toBe('Sent');

    site.clock.advance(DAY);
    await Promise.all([site.sweep(), site.sweep()]);
    const subjects = await subjectsTo(player);
    expect(subjects.filter((subject) => /waiting for your answer/.test(subject))).toHaveLength(1);
    expect(subjects.filter((subject) => /expired/.test(subject))).toHaveLength(1);
  });

  it('refuses an offer that has expired, even before the sweep', async () => {
    const { buyer, player } = await pair();
    const guid = await enquire(site, buyer, player);
    site.clock.advance(6 * DAY);
    const { messages } = await player.send('POST /enquiries/act', {
      guid,
      action: 'accept',
      version: 1,
    });
    expect(messages[0]).toMatch(/expired/);
  });

  it('drops an unanswered change, and completes a booking three days after its end', async () => {
    const { buyer, player } = await pair();
    const guid = await book(site, buyer, player);
    await act(player, guid, 'proposeChange', { terms: someTerms(site, { fee: 900 }) });
    await site.advance(12 * DAY);
    expect(await threadOf(buyer, guid)).toMatchObject({
      status: 'Booked',
      proposal: null,
      waitingFor: 'buyer',
    });

    await site.advance(3 * DAY);
    expect((await player.call('GET /earnings/statement')).totals.feePence).toBe(400_00);
  });
});

describe('money', () => {
  it.each([
    [1, 120_00],
    [2, 45_00],
    [3, 6_00],
  ])('gives a club on option %i the share that held at agreement', async (option, share) => {
    const { buyer, player } = await pair();
    const club = await site.club();
    await sign(site, club, player, option);
    const guid = await book(site, buyer, player, { fee: 600, travel: 25 });
    await site.db.executeSql('delete from squad_links where player_id = $1', [player.tenant.id]);
    await complete(buyer, guid);

    expect((await club.call('GET /earnings/statement')).payers).toMatchObject([
      { clubSharePence: share, outstandingPence: share },
    ]);
    expect((await player.call('GET /earnings/statement')).totals).toEqual({
      feePence: 600_00,
      clubSharePence: share,
      netPence: 600_00 - share,
      travelPence: 25_00,
      outstandingPence: 625_00,
    });
  });

  it('lets each payee mark only its own money received, and exports names as text', async () => {
    const { buyer, player } = await pair({ firstName: '=1+1', lastName: 'Sum' });
    const club = await site.club();
    await sign(site, club, player, 1);
    const guid = await book(site, buyer, player);
    expect((await club.send('POST /earnings/markReceived', { guid })).http).toBe(409);
    await complete(buyer, guid);

    expect((await buyer.send('POST /earnings/markReceived', { guid })).http).toBe(404);
    await club.call('POST /earnings/markReceived', { guid });
    await club.call('POST /earnings/markReceived', { guid });
    expect(String((await club.send('GET /earnings/csv')).bytes)).toContain(
      `"'=1+1 Sum",Appearances,400.00,80.00,320.00,0.00,0.00`,
    );
    expect((await player.call('GET /earnings/statement')).lines).toMatchObject([
      { outstandingPence: 400_00, isClubPaid: true },
    ]);
    const { raisedPence, days } = await player.call('GET /talent/myFigures');
    expect([raisedPence, days.filter(({ enquiries }) => enquiries === 1).length]).toEqual([
      400_00, 1,
    ]);
    const { figures } = await club.call('GET /users/getDashboardInformation');
    expect(figures.find(({ id }) => id === 'earned').value).toBe(80_00);
  });

  it('cannot change or remove a ledger entry', async () => {
    const refusal = { cause: { message: 'The ledger is append-only' } };
    await expect(site.db.update(ledger).set({ pence: 0 })).rejects.toMatchObject(refusal);
    await expect(site.db.delete(ledger)).rejects.toMatchObject(refusal);
  });
});

describe('afterwards', () => {
  it('opens a thread to the host only while it is disputed', async () => {
    const { buyer, player } = await pair();
    const host = await site.host();
    const guid = await book(site, buyer, player);
    await site.advance(11 * DAY);
    expect((await host.send('GET /disputes/get', { guid })).http).toBe(404);

    await act(buyer, guid, 'dispute', { text: 'They left early.' });
    await site.advance(10 * DAY);
    expect((await host.call('GET /disputes/list')).list).toMatchObject([{ guid }]);
    expect((await host.call('GET /disputes/get', { guid })).actions).toEqual([
      'settleCompleted',
      'settleCancelled',
    ]);

    await host.call('POST /disputes/settle', {
      guid,
      action: 'settleCompleted',
      text: 'Both agree.',
    });
    expect(await statusOf(player, guid)).toBe('Completed');
    expect((await host.send('GET /disputes/get', { guid })).http).toBe(404);
    const again = { guid, action: 'settleCancelled', text: 'I disagree.' };
    expect((await host.send('POST /disputes/settle', again)).http).toBe(409);
  });

  it('takes one review from each side, after completion', async () => {
    const { buyer, player } = await pair();
    const guid = await book(site, buyer, player);
    const review = (person, rating) =>
      person.send('POST /reviews/create', { guid, rating, text: 'Good.' });
    expect((await review(buyer, 5)).http).toBe(409);
    await complete(buyer, guid);

    expect(
      [await review(buyer, 5), await review(player, 3), await review(buyer, 1)].map(
        ({ http }) => http,
      ),
    ).toEqual([200, 200, 409]);
    const { list } = await site.visitor().call('GET /reviews/list', { id: player.tenant.id });
    expect(list).toMatchObject([{ rating: 5, author: buyer.tenant.name }]);
    expect(
      (await buyer.call('GET /talent/athlete', { handle: player.user.handle })).rating,
    ).toEqual({ average: 5, count: 1 });
    expect((await threadOf(player, guid)).buyer.rating).toEqual({ average: 3, count: 1 });
  });

  it("exports a buyer's words, and on deletion leaves the player an anonymous record", async () => {
    const { buyer, player } = await pair();
    const guid = await book(site, buyer, player);
    const files = unzipSync(
      new Uint8Array((await buyer.send('GET /users/downloadPersonalData')).bytes),
    );
    expect(String(Buffer.from(files['booking-messages.json']))).toContain(
      'Please open our terrace.',
    );
    expect((await buyer.send('DELETE /users/deleteMyAccount')).messages[0]).toMatch(
      /1 upcoming booking/,
    );

    await complete(buyer, guid);
    const open = await enquire(site, buyer, player);
    await buyer.call('DELETE /users/deleteMyAccount');

    expect(await statusOf(player, open)).toBe('Withdrawn');
    expect(JSON.stringify(await threadOf(player, guid))).not.toMatch(/terrace|Test Company/);
    expect((await player.call('GET /earnings/statement')).lines).toMatchObject([
      { payer: 'Deleted account', netPence: 400_00 },
    ]);
  });
});
