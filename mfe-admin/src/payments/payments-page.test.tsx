import { screen, within } from '@testing-library/react';
import { fakeApi, renderPage, signIn } from '@touchline/shared/testing';
import PaymentsPage from './payments-page';

const SUMMARY = {
  isOffered: true,
  hasConnectWebhook: true,
  heldPence: 62500,
  openProblems: 1,
  reconciliation: null,
};

const aProblem = (changes) => ({
  id: 7,
  detail: 'It went wrong.',
  pence: 50500,
  deadline: null,
  openedAt: '2027-03-01T10:00:00.000Z',
  closedAt: null,
  stripeUrl: 'https://dashboard.stripe.com/payments/ch_1',
  payeeState: null,
  booking: null,
  ...changes,
});

function show(problem, remaining) {
  const sent = [];
  signIn();
  fakeApi({
    'GET /paymentProblems/summary': () => SUMMARY,
    'GET /paymentProblems/list': () => {
      const list = sent.length > 0 && !remaining ? [] : [aProblem(problem)];
      return { list, totalCount: list.length };
    },
    'POST /paymentProblems/resolve': (input) => {
      sent.push(input);
      return { remaining };
    },
  });
  return { sent, user: renderPage(<PaymentsPage />) };
}

test("advises by the payee's account, and says when a retry has not helped", async () => {
  const problem = { kind: 'transferFailed', payeeState: 'restricted', remedies: ['retry'] };
  const { user } = show(problem, 'Still restricted.');
  expect(await screen.findByText(/Ask them to give Stripe/)).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Try Again' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('Still restricted.');
});

test('asks before taking money back', async () => {
  const { user, sent } = show({ kind: 'chargebackLost', remedies: ['recover', 'dismiss'] }, null);
  await user.click(await screen.findByRole('button', { name: 'Take It Back' }));
  expect(sent).toEqual([]);
  await user.click(
    within(screen.getByRole('dialog')).getByRole('button', { name: 'Take It Back' }),
  );
  expect(await screen.findByText('Nothing needs attention')).toBeVisible();
  expect(sent).toEqual([{ id: 7, remedy: 'recover' }]);
});
