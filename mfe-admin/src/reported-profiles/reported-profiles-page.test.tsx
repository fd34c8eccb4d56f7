import { screen } from '@testing-library/react';
import { fakeApi, inputsOf, renderPage, signIn } from '@touchline/shared/testing';
import ReportedProfilesPage from './reported-profiles-page';

test('a report links to its profile, and leaves the list once closed', async () => {
  const report = {
    id: 4,
    name: 'Ash Demo',
    path: '/athletes/ash',
    reason: 'other',
    details: null,
    createdAt: '2026-06-01T12:00:00Z',
  };
  signIn({ isHost: 'true' });
  fakeApi({
    'GET /talent/reports': { list: [report], totalCount: 1 },
    'POST /talent/closeReport': null,
  });
  const user = renderPage(<ReportedProfilesPage />);
  expect(await screen.findByRole('link', { name: 'Ash Demo' })).toHaveAttribute(
    'href',
    '/athletes/ash',
  );

  fakeApi({ 'GET /talent/reports': { list: [], totalCount: 0 } });
  await user.click(screen.getByRole('button', { name: 'Close the report of Ash Demo' }));

  expect(await screen.findByText('No open reports')).toBeVisible();
  expect(inputsOf('POST /talent/closeReport')).toEqual([{ id: 4 }]);
});
