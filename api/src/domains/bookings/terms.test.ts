import { DAY, HOUR } from '@touchline/shared/contracts';
import { EVENT_KINDS } from '@touchline/shared/contracts/bookings/describe-event';
import { termsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { eq } from 'drizzle-orm';
import { on } from '../../kernel';
import { startTestSite } from '../../testing';
import { APPEARANCE, publish } from '../talent/testing/publish';
import { bookingAgreed, bookingSettled, briefFilled, offerOnBrief, openBrief } from '.';
import { enquiries } from './tables';
import { aBrief, act, book, enquire, inDays, sign, someTerms, threadOf } from './testing/deals';

const site = await startTestSite({ TRIAL_DAYS: '3650' });

const heard = [];
for (const event of [bookingAgreed, bookingSettled, briefFilled])
  site.context.listeners.push(on(event, (_, payload) => heard.push({ event, ...payload })));
const heardOf = (event, guid) =>
  heard.filter((each) => each.event === event && each.booking.guid === guid);

const pair = async () => ({ buyer: await site.company(), player: await publish(site) });
const lastMailTo = async ({ user }) => (await site.mailTo(user.email))[0];
const cancel = (person, guid, rest) => act(person, guid, 'cancel', { text: 'Rain', ...rest });

const POLICY = { freeDays: 7, lateFeePercent: 50 };
const POSTS = { what: 'Instagram post', quantity: 2 };
const RIGHTS = { scope: 'own', months: 6 };
const EXTRAS = { deliverables: [POSTS], usage: RIGHTS };

describe('terms', () => {
  it('keep the extras that a counter-offer leaves out, and mail what one changes', async () => {
    const { buyer, player } = await pair();
    const guid = await enquire(site, buyer, player, EXTRAS);
    expect((await lastMailTo(player)).text).toMatch(
      /Deliverables: 2 × Instagram post\n\nPhoto rights: .* 6 months\n\nCancelling: Free until 7 days/,
    );

    await act(player, guid, 'counter', { terms: someTerms(site, { fee: 500 }) });
    expect((await threadOf(buyer, guid)).terms).toMatchObject({ ...EXTRAS, cancellation: POLICY });
    expect((await lastMailTo(buyer)).text).toContain('Fee: £500 (was £400)');

    const none = { fee: 500, deliverables: [], usage: { scope: 'none', months: '' } };
    await act(buyer, guid, 'counter', { terms: someTerms(site, none) });
    const { terms, events } = await threadOf(player, guid);
    expect([terms.deliverables, terms.usage]).toEqual([undefined, undefined]);
    expect(events[0].terms).toMatchObject(EXTRAS);
    expect((await lastMailTo(player)).text).toContain(
      'Deliverables: None (was 2 × Instagram post)',
    );
  });

  it('are refused with the cause', async () => {
    const { buyer, player } = await pair();
    const cases = [
      [{ deliverables: [POSTS, { what: ' instagram  POST' }] }, /listed twice/],
      [{ deliverables: [{ ...POSTS, quantity: 'two' }] }, /whole number/],
      [{ deliverables: [{ ...POSTS, dueDate: inDays(site, -1) }] }, /already passed/],
      [{ usage: { scope: 'paid' } }, /number of months/],
      [{ cancellation: { ...POLICY, freeDays: 1 } }, /policy has changed/],
    ];
    for (const [terms, cause] of cases) {
      const { messages } = await buyer.send('POST /enquiries/send', aBrief(site, [player], terms));
      expect(messages).toEqual([expect.stringMatching(cause)]);
    }
  });

  it('tell a player who the buyer is, but not how to reach them', async () => {
    const { buyer, player } = await pair();
    const thread = await threadOf(player, await enquire(site, buyer, player));
    expect(thread.buyer.background).toMatchObject({ completedBookings: 0 });
    expect(JSON.stringify(thread)).not.toContain(buyer.user.email);
  });

  it('cannot be offered, accepted or cancelled by a host who is impersonating', async () => {
    const { buyer, player } = await pair();
    const guid = await enquire(site, buyer, player);
    const host = await site.host();
    await host.call('POST /auth/impersonate', { id: player.user.id, reason: 'A support request' });

    const terms = someTerms(site, { fee: 1 });
    for (const action of ['accept', 'counter'])
      expect((await act(host, guid, action, { terms })).http).toBe(403);
    await act(player, guid, 'accept');
    expect((await cancel(host, guid)).http).toBe(403);
    expect(await threadOf(buyer, guid)).toMatchObject({ status: 'Booked', version: 1 });
  });
});

describe('an offer on a brief', () => {
  it('waits for the buyer, and two accepted at once fill one place', async () => {
    const buyer = await site.company();
    const players = [await publish(site), await publish(site), await publish(site)];
    const briefId = await openBrief(site.context, buyer, { key: 'a-request', wanted: 1 });
    const offer = (player) =>
      offerOnBrief(site.context, {
        briefId,
        player,
        topic: { id: APPEARANCE, name: 'Appearances' },
        brief: 'Open our terrace.',
        terms: termsForm.parse(someTerms(site, EXTRAS)),
      });
    const offers = [await offer(players[0]), await offer(players[1])];
    expect((await lastMailTo(buyer)).subject).toMatch(/made an offer/);
    expect((await act(players[0], offers[0].guid, 'accept')).http).toBe(409);

    const replies = await Promise.all(offers.map(({ guid }) => act(buyer, guid, 'accept')));
    expect(replies.map(({ http }) => http).sort()).toEqual([200, 409]);
    const loser = players[replies.findIndex(({ http }) => http === 409)];
    expect((await lastMailTo(loser)).text).toContain('booked someone else');
    expect(heard.filter((each) => each.briefId === briefId)).toHaveLength(1);
    await expect(offer(players[2])).rejects.toThrow('Every place has been filled.');
  });
});

describe('cancelling', () => {
  const PRICE = { fee: '600.01', travel: 25 };

  it('costs a buyer half the fee once it is late, which is shared as usual', async () => {
    const { buyer, player } = await pair();
    const club = await site.club();
    await sign(site, club, player, 1);
    const guid = await book(site, buyer, player, PRICE);
    site.clock.advance(
      Date.parse((await threadOf(buyer, guid)).terms.startsAt) - site.clock.now() - 7 * DAY - HOUR,
    );
    expect((await threadOf(buyer, guid)).cancellationFeePence).toBe(0);

    site.clock.advance(2 * HOUR);
    expect((await cancel(buyer, guid, { cancellationFeePence: 0 })).messages).toEqual([
      'Cancelling now costs £300 of the fee.',
    ]);
    await Promise.all([1, 2].map(() => cancel(buyer, guid, { cancellationFeePence: 300_00 })));

    expect(heardOf(bookingSettled, guid)).toMatchObject([
      { owed: { feePence: 300_00, travelPence: 0 }, by: 'buyer' },
    ]);
    expect((await club.call('GET /earnings/statement')).totals.clubSharePence).toBe(60_00);
    expect((await site.mailTo(player.user.email)).map(({ text }) => text).join()).toContain(
      '£300 of the £600.01 fee, and no travel costs',
    );
  });

  it.each([
    ['a buyer in good time', 'buyer', 10],
    ['the player, however late', 'player', 1],
  ])('costs nothing for %s', async (_, side, days) => {
    const sides = await pair();
    const guid = await book(site, sides.buyer, sides.player, { date: inDays(site, days) });
    await cancel(sides[side], guid);

    expect(heardOf(bookingSettled, guid)).toMatchObject([{ owed: { feePence: 0 } }]);
    expect((await sides.player.call('GET /earnings/statement')).lines).toEqual([]);
  });

  it('costs nothing on a booking from before the policy, even once it is changed', async () => {
    const { buyer, player } = await pair();
    const guid = await book(site, buyer, player);
    await site.db.update(enquiries).set({ cancellation: null }).where(eq(enquiries.guid, guid));
    await act(player, guid, 'proposeChange', { terms: someTerms(site, { date: inDays(site, 2) }) });
    await act(buyer, guid, 'acceptChange');
    await cancel(buyer, guid);

    expect((await threadOf(buyer, guid)).owed).toEqual({ feePence: 0, travelPence: 0 });
    expect(heardOf(bookingAgreed, guid).map(({ before }) => before?.place)).toEqual([
      undefined,
      'Leeds',
    ]);
  });
});

describe('the dashboard', () => {
  it('leads with the offer that waits, the money owed and the next job', async () => {
    const { buyer, player } = await pair();
    const club = await site.club();
    await sign(site, club, player, 1);
    const owing = await book(site, buyer, player, { date: inDays(site, 1) });
    await cancel(buyer, owing);
    await book(site, buyer, player, { date: inDays(site, 30), place: 'Hull' });
    const next = await book(site, buyer, player, { date: inDays(site, 20), place: 'York' });
    const waiting = await enquire(site, buyer, player, { fee: 750 });
    const leadOf = async (person) =>
      (await person.call('GET /users/getDashboardInformation')).highlights;

    expect(await leadOf(player)).toMatchObject([
      { headline: `£750, ${buyer.tenant.name}`, path: `/enquiries/${waiting}` },
      { label: 'Owed to you', headline: '£200' },
      {
        label: 'Next job',
        description: expect.stringContaining('York'),
        path: `/enquiries/${next}`,
      },
    ]);
    expect(await leadOf(buyer)).toMatchObject([
      { label: 'You owe', headline: '£200' },
      { id: 'next-job' },
    ]);
    const clubs = await leadOf(club);
    expect(clubs).toMatchObject([{ headline: '£40' }, { path: '/squad' }]);
    expect(JSON.stringify(clubs)).not.toMatch(/York|Company/);
  });
});

describe('the job', () => {
  it('is not completed by the timer, or put to the buyer, before its last deliverable is due', async () => {
    const { buyer, player } = await pair();
    const deliverables = [{ ...POSTS, dueDate: inDays(site, 20) }, { what: 'Signed shirt' }];
    const guid = await book(site, buyer, player, { deliverables });

    await site.advance(19 * DAY);
    expect(await threadOf(buyer, guid)).toMatchObject({ status: 'Booked', waitingFor: null });
    expect((await buyer.call('GET /enquiries/list', {})).waitingCount).toBe(0);
    expect((await buyer.send('DELETE /users/deleteMyAccount')).messages[0]).toMatch(
      /yet to confirm/,
    );
    await site.advance(3 * DAY);
    expect(await threadOf(buyer, guid)).toMatchObject({ status: 'Booked', waitingFor: 'buyer' });
    expect((await lastMailTo(buyer)).subject).toMatch(/^How did it go/);
    await site.advance(3 * DAY);
    expect((await threadOf(buyer, guid)).status).toBe('Completed');
  });

  it('has a deliverable marked done once, by the player, until more of it is agreed', async () => {
    const { buyer, player } = await pair();
    const guid = await book(site, buyer, player, EXTRAS);
    const mark = (person, links) =>
      person.send('POST /enquiries/markDelivered', { guid, what: POSTS.what, links });

    expect((await mark(buyer, '')).http).toBe(403);
    expect((await mark(player, 'javascript:alert(1)')).messages[0]).toMatch(/not a web address/);
    await Promise.all(
      [1, 2].map(() => mark(player, ' example.com/p/1,\nhttps://example.com/p/2 ')),
    );
    const { deliveries, events } = await threadOf(buyer, guid);
    expect(deliveries).toMatchObject([
      { links: ['https://example.com/p/1', 'https://example.com/p/2'] },
    ]);
    // An app that knows only the kinds shows it as a message.
    expect(events.slice(2)).toMatchObject([
      { kind: 'message', detail: 'deliver', text: expect.stringContaining('/p/2') },
    ]);
    expect(EVENT_KINDS).not.toContain('deliver');

    const more = { deliverables: [{ ...POSTS, quantity: 3 }] };
    await act(buyer, guid, 'proposeChange', { terms: someTerms(site, more) });
    await act(player, guid, 'acceptChange');
    expect((await threadOf(buyer, guid)).deliveries).toEqual([]);
  });

  it('has its address and numbers in the reminder and the calendar, and erases them with the account', async () => {
    const { buyer, player } = await pair();
    const guid = await enquire(site, buyer, player, EXTRAS);
    const give = (person, details) =>
      person.send('POST /enquiries/saveDayDetails', { guid, ...details });
    expect((await give(buyer, { venue: 'Too soon' })).http).toBe(409);

    await act(player, guid, 'accept');
    await give(buyer, { venue: '1 High Street,\nLeeds LS1 1AA\n', phone: '07400 123456' });
    await give(player, { phone: '07400 654321' });
    await player.call('POST /enquiries/markDelivered', {
      guid,
      what: POSTS.what,
      links: 'example.com/me',
    });
    expect(String((await player.send('GET /calendar/booking', { guid })).bytes)).toContain(
      'LOCATION:1 High Street\\, Leeds',
    );
    await site.advance(
      Date.parse((await threadOf(buyer, guid)).terms.startsAt) - site.clock.now() - HOUR,
    );
    expect((await lastMailTo(player)).text).toContain(
      'Venue: 1 High Street, Leeds LS1 1AA\n\nTheir phone for the day: +447400123456',
    );

    await site.advance(4 * DAY);
    await player.call('DELETE /users/deleteMyAccount');
    const thread = await threadOf(buyer, guid);
    expect(thread.deliveries).toMatchObject([{ what: POSTS.what, links: [] }]);
    expect(JSON.stringify(thread)).not.toMatch(/654321|example\.com/);
  });

  it('is settled by a host for any part of the fee, but no more', async () => {
    const { buyer, player } = await pair();
    const host = await site.host();
    const guid = await book(site, buyer, player, { date: inDays(site, 1), travel: 25 });
    await site.advance(2 * DAY);
    await act(buyer, guid, 'dispute', { text: 'They left early.' });
    expect((await player.send('DELETE /users/deleteMyAccount')).messages[0]).toMatch(/1 disputed/);
    const settle = (part) =>
      host.send('POST /disputes/settle', {
        guid,
        action: 'settleCompleted',
        text: 'Half',
        ...part,
      });

    expect((await settle({ fee: 401 })).messages).toEqual([
      'The fee cannot be more than the £400 agreed.',
    ]);
    expect((await settle({ fee: 0, travel: 0 })).messages[0]).toMatch(/cancel the booking instead/);
    await settle({ fee: '£150.50' });
    expect((await threadOf(buyer, guid)).owed).toEqual({ feePence: 150_50, travelPence: 25_00 });
    expect((await player.call('GET /earnings/statement')).totals.outstandingPence).toBe(175_50);
  });
});
