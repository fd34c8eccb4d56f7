import { screen } from '@testing-library/react';
import { fakeApi, refusal, renderPage, signIn } from '@touchline/shared/testing';
import { aReport } from '../testing/fixtures';
import OverviewPage from './overview-page';

test('what is waiting leads to its queue, whatever becomes of the figures', async () => {
  signIn({ isHost: 'true' });
  fakeApi({
    'GET /launch/checklist': { steps: [] },
    'GET /moderation/waiting': [{ queue: 'post', count: 2, since: '2026-06-01T12:00:00Z' }],
    'GET /moderation/clubs': { list: [], totalCount: 4 },
    'GET /hostRequests/waiting': { unanswered: 5, reported: 0 },
    'POST /outbox/list': { list: [], totalCount: 3 },
    'GET /paymentProblems/summary': {
      isOffered: true,
      hasConnectWebhook: true,
      heldPence: 0,
      openProblems: 2,
      reconciliation: null,
    },
    'GET /reports/get': ({ report }) =>
      report === 'fees' ? refusal('No.')() : aReport({ People: 1200 }),
  });
  renderPage(<OverviewPage />);

  expect(await screen.findByText('3 emails could not be sent.')).toBeVisible();
  expect(await screen.findByText(/Card payments have 2 problems/)).toBeVisible();
  expect(await screen.findByRole('link', { name: /unverified clubs 4/ })).toBeVisible();
  const queue = await screen.findByRole('link', { name: /reported posts 2 Since 01\/06\/2026/ });
  expect(queue).toHaveAttribute('href', '/admin/moderation?kind=post');
  expect(await screen.findByRole('link', { name: 'New people 1,200' })).toBeVisible();
  expect(await screen.findByRole('link', { name: /Fees.*Could not be loaded/ })).toBeVisible();
});
