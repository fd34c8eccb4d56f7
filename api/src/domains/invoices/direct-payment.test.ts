import { DAY } from '@touchline/shared/contracts';
import { fromLondon } from '@touchline/shared/contracts/bookings/london-time';
import { eq } from 'drizzle-orm';
import { startTestSite } from '../../testing';
import { recordPayment } from '../bookings';
import { enquiries, ledger } from '../bookings/tables';
import { book, inDays, threadOf } from '../bookings/testing/deals';
import { followAgreement } from '../payouts/follow-booking';
import { complete, csvLines, mailsAbout, rowOf, traders, VAT_REGISTERED } from './testing/trade';

const site = await startTestSite();
const { db, clock } = site;

const outstandingTo = async (payee) =>
  (await payee.call('GET /earnings/statement')).months.reduce(
    (sum, each) => sum + each.outstandingPence,
    0,
  );
const reminders = async (buyer) => (await mailsAbout(site, buyer, /^Reminder: /)).length;

/** Moves the clock to noon on the next such day, such as `04-05`, and gives its year. */
function goTo(monthAndDay) {
  const noon = (year) => fromLondon(`${year}-${monthAndDay}`, '12:00');
  const thisYear = clock.now().getUTCFullYear();
  const year = noon(thisYear) > clock.now() ? thisYear : thisYear + 1;
  clock.advance(noon(year) - clock.now());
  return year;
}

describe('a receipt', () => {
  it('is undone by a new entry, any number of times, and a repeat does nothing', async () => {
    const people = await traders(site, VAT_REGISTERED);
    const { buyer, player, club } = people;
    const guid = await complete(site, people);
    const thrice = (payee, name) => Promise.all([1, 2, 3].map(() => payee.call(name, { guid })));

    for (const [payee, pence] of [
      [player, 750_00],
      [player, 750_00],
      [club, 120_00],
    ]) {
      await thrice(payee, 'POST /earnings/markReceived');
      expect(await outstandingTo(payee)).toBe(0);
      await thrice(payee, 'POST /earnings/markNotReceived');
      expect(await outstandingTo(payee)).toBe(pence);
    }
    const { id } = await rowOf(site, guid);
    const entries = await db
      .select()
      .from(ledger)
      .where(eq(ledger.enquiryId, id))
      .orderBy(ledger.id);
    expect(entries.map(({ pence }) => pence / 100)).toEqual([
      480, 120, 25, 125, 750, -750, 750, -750, 120, -120,
    ]);
    expect((await threadOf(buyer, guid)).payment.isReceived).toBe(false);
    expect(await mailsAbout(site, player, /has not received its share/)).toHaveLength(1);
  });

  it('cannot be dated in the future, or before the enquiry', async () => {
    const people = await traders(site);
    const guid = await complete(site, people);
    for (const receivedOn of [inDays(site, 1), inDays(site, -3)]) {
      const { http } = await people.player.send('POST /earnings/markReceived', {
        guid,
        receivedOn,
      });
      expect(http).toBe(400);
    }
    expect(await outstandingTo(people.player)).toBe(625_00);
  });

  it('is not for an impersonating host to mark, claim or redirect', async () => {
    const people = await traders(site);
    const guid = await complete(site, people);
    for (const [person, name, input] of [
      [people.player, 'POST /earnings/markReceived', { guid }],
      [people.player, 'POST /earnings/markNotReceived', { guid }],
      [people.player, 'POST /earnings/sayClubPaid', { guids: [guid] }],
      [people.player, 'POST /earnings/savePaymentDetails', { paymentDetails: 'Mine' }],
      [people.player, 'POST /availability/save', { paymentInstructions: 'Mine' }],
      [people.buyer, 'POST /earnings/sayPaid', { guid }],
    ]) {
      const host = await site.host();
      await host.call('POST /auth/impersonate', { id: person.user.id, reason: 'Support ticket' });
      expect(await host.send(name, input)).toMatchObject({
        http: 403,
        messages: [expect.stringContaining('impersonating')],
      });
    }
  });
});

describe('reminders', () => {
  it('start on the due date, come weekly, and end by telling the player', async () => {
    const people = await traders(site);
    await complete(site, people);
    const counts = [];
    for (const days of [13, 1, 6, 1, 7, 7, 7]) {
      clock.advance(days * DAY);
      await Promise.all([site.sweep(), site.sweep()]);
      counts.push(await reminders(people.buyer));
    }
    expect(counts).toEqual([0, 1, 1, 2, 3, 4, 4]);
    expect(await mailsAbout(site, people.player, /paid you\?$/)).toHaveLength(1);
  }, 60_000);

  it('stop when the buyer says they have paid, and resume if the player says not', async () => {
    const people = await traders(site);
    const { buyer, player } = people;
    const guid = await complete(site, people);
    await Promise.all([1, 2].map(() => buyer.call('POST /earnings/sayPaid', { guid })));
    await site.advance(20 * DAY);
    expect(await reminders(buyer)).toBe(0);
    expect(await mailsAbout(site, player, /marked the payment as sent/)).toHaveLength(1);
    expect((await threadOf(player, guid)).payment).toMatchObject({
      isReceived: false,
      saidPaidAt: expect.any(String),
    });

    await player.call('POST /earnings/markNotReceived', { guid });
    await site.advance(7 * DAY);
    await player.call('POST /earnings/markReceived', { guid });
    await site.advance(7 * DAY);
    expect(await reminders(buyer)).toBe(1);
  }, 60_000);
});

it('tells a player each month what they owe their club, until they say it is paid', async () => {
  const people = await traders(site);
  const { player, club } = people;
  await club.call('POST /earnings/savePaymentDetails', { paymentDetails: 'Club account 456' });
  const guids = [await complete(site, people), await complete(site, people)];
  const notes = () => mailsAbout(site, player, /^You owe/);

  await site.advance(31 * DAY);
  await site.sweep();
  expect(await notes()).toMatchObject([
    {
      subject: `You owe ${club.tenant.name} £240`,
      text: expect.stringContaining('Club account 456'),
    },
  ]);

  await Promise.all([1, 2].map(() => player.call('POST /earnings/sayClubPaid', { guids })));
  expect(await mailsAbout(site, club, /have paid you £240/)).toHaveLength(1);
  await site.advance(31 * DAY);
  expect(await notes()).toHaveLength(1);

  await club.call('POST /earnings/markReceived', { guid: guids[0] });
  expect(await player.call('GET /earnings/sharesOwed')).toMatchObject([
    { paymentDetails: 'Club account 456', shares: [{ guid: guids[1], pence: 120_00 }] },
  ]);
}, 60_000);

it('keeps away from a booking that is paid by card, whose transfers count once', async () => {
  const { buyer, player, club } = await traders(site);
  const guid = await book(site, buyer, player, { date: inDays(site, 1), fee: '600', travel: '25' });
  await db
    .update(enquiries)
    .set({ isPaidByCard: true, siteFeePercent: 5 })
    .where(eq(enquiries.guid, guid));
  await followAgreement(site.context, { booking: await rowOf(site, guid) });
  await site.advance(5 * DAY);

  expect((await player.send('POST /earnings/markReceived', { guid })).http).toBe(409);
  expect((await buyer.send('POST /earnings/sayPaid', { guid })).http).toBe(409);
  expect(await player.call('GET /earnings/sharesOwed')).toEqual([]);
  expect([await outstandingTo(player), await outstandingTo(club)]).toEqual([475_00, 120_00]);

  const transfer = { payee: 'player', pence: 475_00, key: 'tr_1' };
  for (const each of [transfer, transfer])
    await recordPayment(site.context, await rowOf(site, guid), each);
  expect((await player.call('GET /tax/year')).totals).toMatchObject({
    feePence: 600_00,
    siteFeePence: 30_00,
    receivedPence: 475_00,
  });
  await site.advance(15 * DAY);
  expect(await reminders(buyer)).toBe(0);
});

it('counts money in the tax year and the quarter in which it was received', async () => {
  const year = goTo('03-24');
  const people = await traders(site, VAT_REGISTERED);
  const { player } = people;
  const guids = [];
  for (const fee of ['100', '200', '400', '800'])
    guids.push(await complete(site, people, { fee, travel: '' }));
  goTo('04-20');
  const receive = (guid, day) =>
    player.call('POST /earnings/markReceived', { guid, receivedOn: `${year}-${day}` });
  await receive(guids[0], '03-31');
  await receive(guids[1], '04-05');
  for (const guid of guids.slice(2)) {
    await receive(guid, '04-05');
    await player.call('POST /earnings/markNotReceived', { guid });
  }
  await receive(guids[2], '04-06');

  expect(await player.call('GET /tax/year', { year: year - 1 })).toMatchObject({
    years: [year, year - 1],
    totals: {
      bookings: 2,
      feePence: 300_00,
      vatPence: 60_00,
      clubSharePence: 60_00,
      receivedPence: 360_00,
    },
  });
  expect((await csvLines(player, 'GET /tax/yearCsv')).slice(1)).toEqual([
    expect.stringMatching(
      new RegExp(
        `^06/04/${year},B\\d+,INV-\\d+-0003,.*,Directly,400.00,0.00,80.00,80.00,0.00,480.00$`,
      ),
    ),
  ]);

  const host = await site.host();
  const { list } = await host.call('GET /tax/sellers');
  expect(list.find(({ id }) => id === player.tenant.id).quarters).toMatchObject([
    { quarter: 1, bookings: 1, receivedPence: 120_00 },
    { quarter: 2, bookings: 2, receivedPence: 720_00 },
  ]);
  const lines = await csvLines(host, 'GET /tax/sellersCsv');
  expect(lines.filter((line) => line.startsWith(`${player.tenant.id},`))).toEqual([
    expect.stringContaining(`${year} Q1,1,100.00,`),
    expect.stringContaining(`${year} Q2,2,600.00,`),
  ]);
});
