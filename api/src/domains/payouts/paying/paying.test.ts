import { DAY, HOUR, MINUTE } from '@touchline/shared/contracts';
import { PASSWORD } from '../../../testing/people';
import { act, book, threadOf } from '../../bookings/testing/deals';
import { publish } from '../../talent/testing/publish';
import { cardMovements } from '../tables';
import {
  aCardBooking,
  openProblems,
  resetCardSite,
  startCardSite,
  withPayouts,
} from '../testing/card-deals';

const site = await startCardSite();
const host = await site.host();
await resetCardSite(site);

const invoiceKinds = async ({ buyer, guid }) =>
  (await buyer.call('GET /invoices/forBooking', { guid })).invoices.map(({ kind }) => kind);

async function withSettings(settings, work) {
  const before = { ...site.settings };
  Object.assign(site.settings, settings);
  return work().finally(() => Object.assign(site.settings, before));
}

describe('a booking by card', () => {
  it('holds £625 until completion, and then pays the player £505 and the club £120', async () => {
    const deal = await aCardBooking(site);
    const { guid, player, club } = deal;
    await site.open((await deal.checkout()).data.url, 'fails');
    await deal.pay();
    await site.advance(9 * DAY);
    expect(await deal.payment(player)).toMatchObject({
      state: 'paid',
      heldPence: 505_00,
      payKey: null,
    });
    expect(deal.atStripe()).toMatchObject({ charged: 625_00, transfers: [] });

    await deal.complete();
    expect([player, club].map(deal.atStripe().sentTo)).toEqual([505_00, 120_00]);
    for (const payee of [player, club]) {
      expect((await payee.call('GET /earnings/statement')).lines).toMatchObject([
        { guid, outstandingPence: 0 },
      ]);
    }
    expect(await site.subjectsOf(club)).toContain('You have been paid £120');
    expect((await deal.payment()).movements).toMatchObject([{ kind: 'payment' }]);
    expect(await openProblems(site)).toEqual([]);
  });

  it('is paid directly unless payments are on and the player was set up when it was agreed', async () => {
    const [buyer, player] = [await site.company(), await publish(site)];
    const early = await book(site, buyer, player, { time: '09:00' });
    await withPayouts(site, player);
    const off = await withSettings({ BOOKING_PAYMENTS: false }, () => book(site, buyer, player));

    for (const guid of [early, off]) {
      expect(await buyer.send('GET /cardPayments/get', { guid })).toMatchObject({ http: 404 });
    }
  });

  it("gives the player the VAT, and takes the site's fee as it was at agreement from their side", async () => {
    const person = { tenant: { vatNumber: 'GB123456789' } };
    const deal = await withSettings({ SITE_FEE_PERCENT: 5 }, () => aCardBooking(site, { person }));
    await deal.pay();
    await deal.complete();

    const { charged, sentTo } = deal.atStripe();
    expect([charged, sentTo(deal.player), sentTo(deal.club)]).toEqual([750_00, 600_00, 120_00]);
    expect((await deal.payment(deal.player)).movements.at(-1)).toMatchObject({
      kind: 'siteFee',
      pence: 30_00,
    });
  });

  it('keeps a club its share until it has set up payouts, and warns hosts at 70 days', async () => {
    const deal = await aCardBooking(site, { isClubReady: false });
    await deal.pay();
    await deal.complete();
    expect(deal.atStripe().transfers).toMatchObject([{ amount: 505_00 }]);
    expect(await site.subjectsOf(deal.club)).toContain('Set up payouts to receive £120');

    await site.advance(54 * DAY);
    expect(await openProblems(site)).toEqual([]);
    await site.advance(2 * DAY);
    expect(await openProblems(site)).toMatchObject([{ kind: 'heldLong', pence: 120_00 }]);

    await withPayouts(site, deal.club);
    await site.advance(MINUTE);
    expect(deal.atStripe().sentTo(deal.club)).toBe(120_00);
    expect(await openProblems(site)).toEqual([]);
  });

  it('refuses to change its record of movements', async () => {
    await expect(site.db.delete(cardMovements)).rejects.toMatchObject({
      cause: { message: 'The ledger is append-only' },
    });
  });
});

describe('when it is due', () => {
  it('opens 30 days before the start, with a link that needs no account', async () => {
    const deal = await aCardBooking(site, { days: 50 });
    expect(await deal.checkout({ pence: 625_00 })).toMatchObject({
      http: 409,
      messages: ['Payment opens on 24/02/2026.'],
    });

    await site.advance(21 * DAY);
    const [{ subject, key }] = await site.mailTo(deal.buyer.user.email);
    expect(subject).toMatch(/^£625 is due/);
    const link = await site.visitor().call('GET /cardPayments/getByLink', { key });
    expect(link).toMatchObject({
      state: 'due',
      chargePence: 625_00,
      invoices: [{ isCreditNote: false }],
    });

    await deal.pay();
    await site.advance(35 * DAY);
    await site.advance(91 * DAY);
    expect(await site.visitor().send('GET /cardPayments/getByLink', { key })).toMatchObject({
      http: 404,
    });
    expect((await site.subjectsOf(deal.buyer)).filter((each) => /due/.test(each))).toHaveLength(1);
  });

  it('tells the player once after three days, and goes on asking the buyer', async () => {
    const deal = await aCardBooking(site, { days: 25 });
    for (const days of [0, 3, 7]) await site.advance(days * DAY + MINUTE);

    const matching = async (person, words) =>
      (await site.subjectsOf(person)).filter((each) => each.includes(words));
    expect(await matching(deal.player, 'has not paid £625')).toHaveLength(1);
    expect(await matching(deal.buyer, '£625 is overdue')).toHaveLength(2);
  });

  it('lets the player cancel at the start if it is unpaid, but not before it is overdue', async () => {
    const deal = await aCardBooking(site, { days: 2 });
    const { guid, player } = deal;
    expect(await player.send('POST /cardPayments/cancelUnpaid', { guid })).toMatchObject({
      http: 409,
    });

    await site.advance(2 * DAY + 10 * HOUR);
    await player.call('POST /cardPayments/cancelUnpaid', { guid });
    expect(await threadOf(player, guid)).toMatchObject({ status: 'Cancelled' });
    expect(await deal.payment()).toMatchObject({ state: 'nothingOwed', chargePence: 0 });
  });

  it('pays out at once what is paid after completion', async () => {
    const deal = await aCardBooking(site);
    await deal.complete();
    await deal.pay();
    expect(deal.atStripe().sentTo(deal.player)).toBe(505_00);
  });
});

describe('refunds', () => {
  it.each([
    ['the buyer cancels early', 10, 'buyer', [625_00, 0, 0]],
    ['the buyer cancels three days ahead', 3, 'buyer', [325_00, 240_00, 60_00]],
    ['the player cancels three days ahead', 3, 'player', [625_00, 0, 0]],
  ])('follow the policy when %s', async (_, days, side, expected) => {
    const deal = await aCardBooking(site, { days });
    await deal.pay();
    await deal.cancel(deal[side]);
    await site.advance(MINUTE);

    const { refunded, sentTo } = deal.atStripe();
    expect([refunded, sentTo(deal.player), sentTo(deal.club)]).toEqual(expected);
    expect(await invoiceKinds(deal)).toEqual(['invoice', 'creditNote']);
  });

  it("wait for a dispute, and then follow the host's part settlement", async () => {
    const deal = await aCardBooking(site);
    const { guid, buyer } = deal;
    await deal.pay();
    await site.advance(11 * DAY);
    await act(buyer, guid, 'dispute', { text: 'Left early' });
    await site.advance(10 * DAY);
    expect(deal.atStripe().transfers).toEqual([]);

    await host.call('POST /disputes/settle', {
      guid,
      action: 'settleCompleted',
      text: 'A third',
      fee: '200',
    });
    await site.advance(MINUTE);
    const { refunded, sentTo } = deal.atStripe();
    expect([refunded, sentTo(deal.player), sentTo(deal.club)]).toEqual([400_00, 185_00, 40_00]);
  });
});

describe('changed terms', () => {
  it('refund a fall, ask for a rise, and pay out of both charges', async () => {
    const deal = await aCardBooking(site);
    await deal.pay();
    await deal.change({ fee: '500' });
    await site.advance(MINUTE);
    expect(deal.atStripe().refunded).toBe(100_00);

    await deal.change({ fee: '1000' });
    expect(await deal.payment()).toMatchObject({ state: 'due', chargePence: 500_00 });
    await deal.pay();
    await deal.complete();
    expect([deal.player, deal.club].map(deal.atStripe().sentTo)).toEqual([825_00, 200_00]);
  });

  it('charge the least that a card allows for a tiny rise, and refund the rest', async () => {
    const deal = await aCardBooking(site);
    await deal.pay();
    await deal.change({ fee: '600.10' });
    await deal.pay();
    expect(deal.atStripe()).toMatchObject({ charged: 625_30, refunded: 20 });
  });

  it('share out what was paid when a rise never is', async () => {
    const deal = await aCardBooking(site, { fee: '475' });
    await deal.pay();
    await deal.change({ fee: '975' });
    await deal.complete();
    expect([deal.player, deal.club].map(deal.atStripe().sentTo)).toEqual([402_50, 97_50]);
  });

  it('refuse an amount from a stale page, and end the checkout for it', async () => {
    const deal = await aCardBooking(site);
    const { url } = (await deal.checkout()).data;
    await deal.change({ fee: '700' });
    expect((await deal.checkout({ pence: 625_00 })).messages).toEqual([
      'The amount due has changed to £725.',
    ]);
    await site.open(url, 'works');
    expect(deal.atStripe().charged).toBe(0);
  });
});

describe('paying at the wrong moment', () => {
  it('gives ten clicks at once the same checkout', async () => {
    const deal = await aCardBooking(site);
    const replies = await Promise.all(Array.from({ length: 10 }, () => deal.checkout()));
    expect(new Set(replies.map(({ data }) => data.url)).size).toBe(1);
  });

  it('refuses a second checkout when the first was paid and its webhook lost', async () => {
    const deal = await aCardBooking(site);
    site.controls.failWebhooks(() => 'lost');
    await deal.pay();
    expect((await deal.checkout({ returnTo: 'thread' })).messages).toEqual([
      'This booking has been paid for already.',
    ]);
  });

  it('refunds the second of two payments', async () => {
    const deal = await aCardBooking(site);
    await deal.pay();
    const { latest_charge } = await site.stripe.paymentIntents.create({
      ...{ amount: 625_00, currency: 'gbp', confirm: true, payment_method: 'pm_card_visa' },
      allowed_payment_method_types: ['card'],
      transfer_group: `booking_${deal.guid}`,
    });
    await site.advance(DAY);
    expect(deal.atStripe().refunds).toMatchObject([{ charge: latest_charge, amount: 625_00 }]);
  });

  it('refunds a payment for a booking that had just been cancelled', async () => {
    const deal = await aCardBooking(site);
    const { url } = (await deal.checkout()).data;
    await deal.cancel(deal.player);
    await site.open(url, 'works');
    await site.standIn.catchUp();
    expect(deal.atStripe()).toMatchObject({ charged: 625_00, refunded: 625_00 });
  });
});

it('lets an impersonating host move no money', async () => {
  const { guid, buyer, payment } = await aCardBooking(site);
  const { payKey: key } = await payment();
  const browser = await site.signIn(host);
  await browser.call('POST /auth/impersonate', { id: buyer.user.id, reason: 'A support request' });

  expect(await payment(browser)).toMatchObject({ payKey: null });
  const replies = [
    await browser.send('POST /cardPayments/startCheckout', { key, pence: 625_00 }),
    await act(browser, guid, 'cancel', { text: 'Rain' }),
  ];
  await site.advance(11 * DAY);
  await browser.call('POST /auth/login', { email: host.user.email, password: PASSWORD });
  await browser.call('POST /auth/impersonate', { id: buyer.user.id, reason: 'A support request' });
  replies.push(await act(browser, guid, 'complete'));
  expect(replies.map(({ http }) => http)).toEqual([403, 403, 403]);
});

describe('deleting an account', () => {
  const leave = (person) => person.send('DELETE /users/deleteMyAccount');

  it('is refused to whoever money is held for, and to nobody else', async () => {
    const deal = await aCardBooking(site, { isClubReady: false });
    await deal.pay();
    await deal.complete();
    expect((await leave(deal.club)).messages[0]).toMatch(/^£120 is held for this account/);
    expect([(await leave(deal.buyer)).http, (await leave(deal.player)).http]).toEqual([200, 200]);

    await withPayouts(site, deal.club);
    await site.advance(MINUTE);
    expect(deal.atStripe().sentTo(deal.club)).toBe(120_00);
    expect(await leave(deal.club)).toMatchObject({ http: 200 });
  });

  it('refunds a late payment for a player who has gone', async () => {
    const deal = await aCardBooking(site);
    await deal.complete();
    const { url } = (await deal.checkout()).data;
    expect(await leave(deal.player)).toMatchObject({ http: 200 });
    await site.open(url, 'works');
    await site.standIn.catchUp();
    expect(deal.atStripe()).toMatchObject({ refunded: 625_00, transfers: [] });
  });
});
