import { screen } from '@testing-library/react';
import {
  aThread,
  aThreadEvent,
  fakeApi,
  inputsOf,
  refusal,
  renderPage,
  signIn,
} from '@touchline/shared/testing';
import { CardPayment } from './card-payment';
import PayLinkPage from './pay-link-page';

const START = 'POST /cardPayments/startCheckout';
const AT = '2026-05-20T10:00:00.000Z';
const DUE = {
  state: 'due',
  pricePence: 625_00,
  paidPence: 0,
  chargePence: 625_00,
  dueAt: AT,
  isSettled: false,
};
const PAID = { ...DUE, state: 'paid', paidPence: 625_00, chargePence: 0 };
const NAMES = {
  reference: 'B000007',
  topic: 'Appearances',
  buyer: 'Test Bistro',
  player: 'Sam Reed',
};

function openLink(bill, answers, query = '') {
  const link = () => ({ ...NAMES, startsAt: AT, isCancelled: false, invoices: [], ...bill() });
  fakeApi({ 'GET /cardPayments/getByLink': link, ...answers });
  return renderPage(<PayLinkPage />, { url: `/pay/abc${query}`, path: '/pay/:key' });
}

function openThread(payment, answers) {
  signIn();
  fakeApi({
    'GET /cardPayments/get': {
      payKey: null,
      heldPence: 0,
      canCancel: false,
      movements: [],
      ...payment,
    },
    ...answers,
  });
  const rates = { vatPercent: 0, siteFeePercent: 0, isPaidByCard: true };
  const thread = aThread({ status: 'Booked', rates, events: [aThreadEvent({ kind: 'accept' })] });
  return renderPage(<CardPayment thread={thread} />);
}

test('a stale pay link says that the amount has changed, and offers the new one', async () => {
  let bill = DUE;
  const user = openLink(() => bill, { [START]: refusal('The amount due has changed to £725.') });
  const button = await screen.findByRole('button', { name: 'Pay £625 by Card' });
  bill = { ...DUE, pricePence: 725_00, chargePence: 725_00 };
  await user.click(button);

  expect(await screen.findByRole('button', { name: 'Pay £725 by Card' })).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('changed to £725');
  expect(inputsOf(START)).toMatchObject([{ key: 'abc', pence: 625_00 }]);
});

test('coming back from checkout confirms the payment without waiting for its webhook', async () => {
  let bill = DUE;
  const confirm = () => ((bill = PAID), null);
  openLink(() => bill, { 'POST /cardPayments/confirm': confirm }, '?checkout=finished');

  expect(await screen.findByText('Payment received')).toBeVisible();
  expect(screen.queryByRole('button', { name: /^Pay/ })).toBeNull();
});

test('a payment that cannot be confirmed is not called received', async () => {
  openLink(() => DUE, { 'POST /cardPayments/confirm': refusal('Not now.') }, '?checkout=finished');
  expect(await screen.findByRole('alert')).toHaveTextContent('has not been confirmed yet');
});

test('a player sees a payout in two transfers as one sum', async () => {
  const transfer = (id, pence) => ({ id, pence, kind: 'transfer', payee: 'player', createdAt: AT });
  openThread({ ...PAID, movements: [transfer(1, 400_00), transfer(2, 105_00)] });
  expect((await screen.findByText(/^Sent to you/)).parentElement).toHaveTextContent('£505');
});

test('a player cancels an overdue booking, after being asked', async () => {
  const CANCEL = 'POST /cardPayments/cancelUnpaid';
  const user = openThread({ ...DUE, state: 'overdue', canCancel: true }, { [CANCEL]: null });
  await user.click(await screen.findByRole('button', { name: 'Cancel as Unpaid' }));
  expect(inputsOf(CANCEL)).toEqual([]);
  await user.click(screen.getByRole('button', { name: 'Yes, Cancel It' }));
  expect(inputsOf(CANCEL)).toEqual([{ guid: aThread().guid }]);
});
