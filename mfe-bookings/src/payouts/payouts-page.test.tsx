import { screen } from '@testing-library/react';
import { UserRole } from '@touchline/shared/contracts';
import { aTenant, fakeApi, renderPage, signIn } from '@touchline/shared/testing';
import PayoutsPage from './payouts-page';

const UNFINISHED = {
  state: 'unfinished',
  isOffered: true,
  missing: ['A UK bank account'],
  objections: [],
  dueAt: null,
  reachesBank: false,
  hasDashboard: false,
};

const HELD = {
  guid: '7c0e8a52-3f4b-4c1d-9e2a-5b6c7d8e9f01',
  reference: 'B000001',
  topic: 'Appearances',
  startsAt: '2027-03-13T11:00:00.000Z',
  heldPence: 50500,
  paidPence: 0,
  paidAt: null,
  isSettled: true,
};

function show({ atStripe = UNFINISHED, url, claims }) {
  let stored = UNFINISHED;
  signIn(claims);
  fakeApi({
    'GET /payoutAccount/get': () => stored,
    'GET /payoutAccount/money': { heldPence: 50500, paidPence: 0, list: [HELD], totalCount: 1 },
    'POST /payoutAccount/refresh': () => {
      stored = atStripe;
      return null;
    },
  });
  renderPage(<PayoutsPage />, { url });
}

test('says what is missing and what waits for it, and why a link led back here', async () => {
  show({ url: '/account/payouts?link=expired' });
  expect(await screen.findByText('Held until set up')).toBeVisible();
  expect(screen.getByText('A UK bank account')).toBeVisible();
  expect(screen.getByText(/had expired/)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Continue setting up' })).toBeVisible();
});

test('shows the outcome of onboarding without waiting for the webhook', async () => {
  const ready = { state: 'ready', missing: [], reachesBank: true, hasDashboard: true };
  show({ atStripe: { ...UNFINISHED, ...ready } });
  expect(await screen.findByText('Ready')).toBeVisible();
  expect(screen.getByRole('button', { name: 'Bank details at Stripe' })).toBeVisible();
});

test('offers a standard user no way to Stripe', async () => {
  show({ claims: { currentTenant: aTenant({ userRole: UserRole.User }) } });
  expect(await screen.findByText(/Only an Administrator/)).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Continue setting up' })).toBeNull();
});
