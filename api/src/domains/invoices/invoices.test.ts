import { DAY } from '@touchline/shared/contracts';
import { splitPrice } from '@touchline/shared/contracts/bookings/split-price';
import { describeInvoice } from '@touchline/shared/contracts/invoices/describe-invoice';
import fc from 'fast-check';
import { startTestSite } from '../../testing';
import { withEnquiry } from '../bookings';
import { act, book, inDays } from '../bookings/testing/deals';
import { invoiceBooking, invoicesOf } from '.';
import { standingAmounts } from './issuing/issue';
import { invoices } from './tables';
import { complete, invoicesOn, mailsAbout, rowOf, traders, VAT_REGISTERED } from './testing/trade';

const site = await startTestSite();
const { db, context } = site;

const invoiceFor = async (guid, price) =>
  withEnquiry(db, await rowOf(site, guid), (booking) => invoiceBooking(context, booking, price));
const numbersOf = (issued) => issued.map(({ number }) => number.replace(/-\d+-/, '-'));

describe('an invoice', () => {
  it('totals £720 for £600 with VAT, names both sides, and is mailed to each as a PDF', async () => {
    const { buyer, player } = await traders(site, VAT_REGISTERED);
    await player.call('POST /earnings/savePaymentDetails', { paymentDetails: 'Account 123' });
    await player.call('POST /invoices/saveDetails', {
      address: '1 Kop End\nLeeds',
      vatNumber: 'gb 123.456.789',
    });
    await buyer.call('POST /invoices/saveDetails', {
      address: '2 High St',
      legalName: 'Bistro Ltd',
    });
    const guid = await book(site, buyer, player, { date: inDays(site, 1), fee: '600' });
    await buyer.call('POST /invoices/setOrderNumber', { guid, orderNumber: ' PO-77 ' });
    expect(await invoicesOn(buyer, guid)).toEqual([]);
    await site.advance(5 * DAY);

    const [invoice] = await invoicesOn(buyer, guid);
    expect((Date.parse(invoice.dueAt) - Date.parse(invoice.issuedAt)) / DAY).toBeCloseTo(14);
    expect(describeInvoice(invoice)).toMatchObject({
      from: [expect.any(String), '1 Kop End', 'Leeds', player.user.email, 'VAT number GB123456789'],
      to: ['Bistro Ltd', '2 High St'],
      facts: expect.arrayContaining([{ label: 'Order number', value: 'PO-77' }]),
      subtotals: [{ value: '£600.00' }, { label: 'VAT at 20%', value: '£120.00' }],
      total: { value: '£720.00' },
      howToPay: ['Account 123', `Please quote ${invoice.number}.`],
    });
    const { bytes } = await buyer.send('GET /invoices/pdf', { guid: invoice.guid });
    expect(bytes.toString('latin1', 0, 5)).toBe('%PDF-');
    for (const person of [buyer, player]) {
      const [{ text, attachments }] = await mailsAbout(site, person, /^Invoice INV/);
      expect(text).toContain('£720');
      expect(attachments).toMatchObject([
        { filename: `${invoice.number}.pdf`, encoding: 'base64' },
      ]);
      expect(atob(attachments[0].content)).toMatch(/^%PDF-/);
    }
  });

  it('keeps the VAT and the number of the agreement when the player has since deregistered', async () => {
    const { buyer, player } = await traders(site, VAT_REGISTERED);
    const guid = await book(site, buyer, player, { date: inDays(site, 1), fee: '600' });
    await player.call('POST /invoices/saveDetails', { address: 'Leeds', vatNumber: '' });
    await site.advance(5 * DAY);
    expect(await invoicesOn(buyer, guid)).toMatchObject([
      { vatPence: 120_00, seller: { vatNumber: 'GB123456789' } },
    ]);
  });

  it('is issued without an address, and replaced once when one is given', async () => {
    const people = await traders(site);
    const { buyer } = people;
    const guid = await complete(site, people);
    const [first] = await invoicesOn(buyer, guid);
    expect((await mailsAbout(site, buyer, /^Invoice/))[0].text).toContain('lacks your address');

    await buyer.call('POST /invoices/saveDetails', { address: '2 High St' });
    expect(await buyer.call('GET /invoices/forBooking', { guid })).toMatchObject({
      isOutdated: true,
      invoices: [first],
    });
    site.clock.advance(DAY);
    await Promise.all([1, 2, 3].map(() => buyer.call('POST /invoices/correct', { guid })));

    const issued = await invoicesOn(buyer, guid);
    expect(numbersOf(issued)).toEqual(['INV-0001', 'CN-0001', 'INV-0002']);
    expect(issued).toMatchObject([
      first,
      { feePence: 600_00, travelPence: 25_00, buyer: { address: null } },
      { feePence: 600_00, dueAt: first.dueAt, buyer: { address: '2 High St' } },
    ]);
  });

  it("is for a late cancellation's fee, and there is none for a free one", async () => {
    const { buyer, player } = await traders(site);
    const late = await book(site, buyer, player, {
      date: inDays(site, 3),
      fee: '600',
      travel: '25',
    });
    const early = await book(site, buyer, player, { date: inDays(site, 30) });
    for (const guid of [late, early]) await act(buyer, guid, 'cancel', { text: 'Rain' });

    expect(await invoicesOn(buyer, late)).toMatchObject([{ feePence: 300_00, travelPence: 0 }]);
    expect(await invoicesOn(buyer, early)).toEqual([]);
    expect((await player.call('GET /earnings/statement')).lines).toMatchObject([
      { isCancelled: true, clubSharePence: 60_00, outstandingPence: 300_00 },
    ]);
  });

  it('cannot be changed or removed', async () => {
    await complete(site, await traders(site));
    const refusal = { cause: { message: 'An invoice never changes' } };
    await expect(db.update(invoices).set({ feePence: 1 })).rejects.toMatchObject(refusal);
    await expect(db.update(invoices).set({ buyer: { name: 'X' } })).rejects.toMatchObject(refusal);
    await expect(db.delete(invoices)).rejects.toMatchObject(refusal);
  });
});

it("numbers a seller's invoices without a gap, twenty at once and after a rollback", async () => {
  const { buyer, player } = await traders(site);
  const guids = [];
  for (let day = 1; day <= 20; day++)
    guids.push(await book(site, buyer, player, { date: inDays(site, day) }));
  const price = { feePence: 400_00, travelPence: 0 };
  const abandoned = db.transaction(async () => {
    await invoiceFor(guids[0], price);
    throw new Error('Abandoned');
  });
  await expect(abandoned).rejects.toThrow('Abandoned');

  await Promise.all(guids.map((guid) => invoiceFor(guid, price)));
  const issued = await Promise.all(guids.map((guid) => invoicesOn(buyer, guid)));
  expect(numbersOf(issued.flat()).sort()).toEqual(
    guids.map((_, index) => `INV-${String(index + 1).padStart(4, '0')}`),
  );
}, 60_000);

it('brings the documents to any price to the penny, and issues nothing when repeated', async () => {
  const { buyer, player } = await traders(site, VAT_REGISTERED);
  const guid = await book(site, buyer, player, { date: inDays(site, 700) });
  const booking = await rowOf(site, guid);
  const prices = fc.record({ feePence: fc.nat(900_00), travelPence: fc.nat(50_00) });

  for (const price of [
    ...fc.sample(prices, { seed: 19, numRuns: 6 }),
    { feePence: 0, travelPence: 0 },
  ]) {
    await invoiceFor(guid, price);
    const issued = await invoicesOf(db, booking.id);
    expect(standingAmounts(issued)).toEqual({
      ...price,
      vatPence: splitPrice(price, booking).vatPence,
    });
    expect(
      issued.filter((each) => Math.min(each.feePence, each.travelPence, each.vatPence) < 0),
    ).toEqual([]);

    await invoiceFor(guid, price);
    expect(await invoicesOf(db, booking.id)).toEqual(issued);
  }
}, 60_000);

it("refuses a player's VAT number that is not a UK one, but not a buyer's", async () => {
  const { buyer, player } = await traders(site);
  const details = { address: 'Dublin', vatNumber: 'IE1234567T' };
  expect(await player.send('POST /invoices/saveDetails', details)).toMatchObject({
    http: 400,
    messages: [expect.stringContaining('GB123456789')],
  });
  await buyer.call('POST /invoices/saveDetails', details);
  expect(await buyer.call('GET /invoices/details')).toMatchObject(details);
});

describe('deleting an account', () => {
  const leave = (person) => person.call('DELETE /users/deleteMyAccount');

  it('leaves its name with the other side for six years', async () => {
    const people = await traders(site);
    const guid = await complete(site, people);
    const [invoice] = await invoicesOn(people.buyer, guid);
    await leave(people.player);

    await site.advance(2189 * DAY);
    expect(await invoicesOn(people.buyer, guid)).toEqual([invoice]);
    await site.advance(4 * DAY);
    expect(await invoicesOn(people.buyer, guid)).toEqual([{ ...invoice, seller: null }]);
    expect((await people.buyer.send('GET /invoices/pdf', { guid: invoice.guid })).http).toBe(200);
  }, 60_000);

  it('leaves no name once both sides have gone', async () => {
    const people = await traders(site);
    const { id } = await rowOf(site, await complete(site, people));
    await leave(people.buyer);
    await leave(people.player);
    await site.sweep();
    expect(await invoicesOf(db, id)).toMatchObject([{ seller: null, buyer: null }]);
  });
});
