import { screen, waitFor, within } from '@testing-library/react';
import {
  aGuid,
  aThread,
  BOOKING_TERMS,
  fakeApi,
  fill,
  inputsOf,
  refusal,
  renderPage,
  signIn,
} from '@touchline/shared/testing';
import InvoicePage from '../invoices/invoice-page';
import ThreadPage from './thread-page';

const { guid } = aThread();
const terms = { ...BOOKING_TERMS, feePence: 600_00, travelPence: 0, vatPercent: 20 };
const rates = { vatPercent: 20, siteFeePercent: 0, isPaidByCard: false };
const party = { address: null, companyNumber: null, vatNumber: null };
const invoice = {
  guid: aGuid(9),
  kind: 'invoice',
  number: 'INV-4-0001',
  issuedAt: '2027-06-13T12:00:00.000Z',
  dueAt: '2027-06-27T12:00:00.000Z',
  seller: { ...party, name: 'Zoë Reed', email: 'zoe@example.test', paymentDetails: 'Account 123' },
  buyer: { ...party, name: 'Bistro Ltd', orderNumber: null },
  job: {
    reference: 'B000001',
    topic: 'Golf',
    startsAt: terms.startsAt,
    place: 'Leeds',
    isPaidByCard: false,
  },
  reason: null,
  feePence: 600_00,
  travelPence: 0,
  vatPercent: 20,
  vatPence: 120_00,
};
const issued = {
  invoices: [invoice],
  orderNumber: null,
  hasAddress: false,
  isOutdated: false,
  dueDays: 14,
};
const completed = {
  status: 'Completed',
  actions: [],
  waitingFor: null,
  payment: { instructions: 'Account 123', isReceived: false },
};

function open(overrides, answers, Page = ThreadPage) {
  signIn();
  fakeApi({
    'GET /enquiries/get': aThread({ terms, rates, ...overrides }),
    'GET /invoices/forBooking': issued,
    ...answers,
  });
  const user = renderPage(<Page />, { url: `/enquiries/${guid}`, path: '/enquiries/:guid' });
  return async (name) => user.click(await screen.findByRole('button', { name }));
}
const figure = async (label) => (await screen.findByText(label)).parentElement;

test('a player is asked how they are paid on accepting, and nothing is booked until that is saved', async () => {
  const SAVE = 'POST /earnings/savePaymentDetails';
  const press = open(
    { lacksPaymentDetails: true },
    { [SAVE]: refusal('Not today.'), 'POST /enquiries/act': null },
  );
  await press('Accept');
  await screen.findByRole('dialog');
  await fill({ 'Your payment details': 'Account 123' });
  await press('Confirm Booking');
  expect(await screen.findByText('Not today.')).toBeVisible();
  expect(inputsOf('POST /enquiries/act')).toEqual([]);

  fakeApi({ [SAVE]: null });
  await press('Confirm Booking');
  await waitFor(() =>
    expect(inputsOf('POST /enquiries/act')).toMatchObject([{ action: 'accept' }]),
  );
  expect(inputsOf(SAVE).at(-1)).toEqual({ paymentDetails: 'Account 123' });
});

test.each([
  [false, 'Payment'],
  [true, 'Payout'],
])('with isPaidByCard %s, the last stage is %s', async (isPaidByCard, name) => {
  open({ rates: { ...rates, isPaidByCard } });

  expect((await screen.findByRole('list', { name: 'Progress' })).lastChild).toHaveTextContent(name);
});

test('a buyer sees the price with VAT, is asked for an address, and says that they have paid', async () => {
  const press = open(
    { ...completed, reader: 'buyer', club: null },
    { 'POST /earnings/sayPaid': null },
  );
  expect(await figure('You pay, with VAT')).toHaveTextContent('£720');
  expect(await screen.findByText('An invoice needs your address.')).toBeVisible();

  await press('I Have Paid');
  expect(screen.getByRole('dialog')).toHaveTextContent('Have you paid £720?');
  await press('Yes, Paid');
  await waitFor(() => expect(inputsOf('POST /earnings/sayPaid')).toEqual([{ guid }]));
});

test("the invoice page has the invoice's totals, and the player's split apart from it", async () => {
  open(completed, {}, InvoicePage);
  const document = within(await screen.findByRole('region', { name: 'Invoice INV-4-0001' }));
  expect(document.getByText('Total').parentElement).toHaveTextContent('£720.00');
  expect(document.queryByText(/Test Club/)).toBeNull();
  expect(await figure('Your take-home')).toHaveTextContent('£480');
});

test('a booking completed before invoices had numbers keeps its page', async () => {
  const old = { ...completed, terms: BOOKING_TERMS };
  open(old, { 'GET /invoices/forBooking': { ...issued, invoices: [] } }, InvoicePage);
  expect(await screen.findByText(/Due now/)).toBeVisible();
  expect(await figure('Total')).toHaveTextContent('£400');
});
