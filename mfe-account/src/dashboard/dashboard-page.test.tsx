import { screen } from '@testing-library/react';
import { TenantType } from '@touchline/shared/contracts';
import { aTenant, fakeApi, networkFailure, renderPage, signIn } from '@touchline/shared/testing';
import DashboardPage from './dashboard-page';

function open(answer, tenantAccountType = TenantType.Individual) {
  signIn({ currentTenant: aTenant({ tenantAccountType }) });
  fakeApi({ 'GET /users/getDashboardInformation': answer });
  renderPage(<DashboardPage />);
}

test('links each task to where it is done, and formats money and counts', async () => {
  open({
    tasks: [
      {
        id: 'rates',
        title: 'Set your rates',
        path: '/rates',
        action: 'Add a rate',
        description: 'Businesses search by price.',
        order: 1,
      },
    ],
    figures: [
      { id: 'views', label: 'Views', value: 12500, format: 'count', path: '/views', order: 1 },
      { id: 'earned', label: 'Earned', value: 60050, format: 'pence', order: 2 },
    ],
  });

  expect(await screen.findByRole('link', { name: 'Add a rate' })).toHaveAttribute('href', '/rates');
  expect(screen.getByRole('link', { name: 'Views 12,500' })).toHaveAttribute('href', '/views');
  expect(screen.getByText('£600.50')).toBeVisible();
});

test('leads with the offer that waits, in place of its task', async () => {
  const waiting = { id: 'waiting', description: 'Golf', path: '/enquiries/1', action: 'Answer' };
  open({
    highlights: [{ ...waiting, label: 'An offer waits for you', headline: '£400, Test Bistro' }],
    tasks: [{ ...waiting, title: "It's your turn", order: 1 }],
    figures: [{ id: 'views', label: 'Views', value: 1, format: 'count', order: 1 }],
  });

  expect(await screen.findByRole('link', { name: 'Answer' })).toHaveAttribute('href', waiting.path);
  expect(screen.getAllByRole('heading', { level: 2 })[0]).toHaveTextContent('An offer waits');
  expect(screen.queryByText('You are all set')).toBeNull();
});

test('a company with nothing to do is pointed at the search', async () => {
  open({ tasks: [], figures: [] }, TenantType.Company);

  expect(await screen.findByText('You are all set')).toBeVisible();
  expect(screen.getByRole('link', { name: 'Find Talent' })).toHaveAttribute('href', '/find-talent');
});

test('a failed load says so', async () => {
  open(networkFailure);
  expect(await screen.findByText('Failed to fetch dashboard information')).toBeVisible();
});
