import { screen, waitFor, within } from '@testing-library/react';
import { fakeApi, inputsOf, refusal, renderPage, signIn } from '@touchline/shared/testing';
import { aReport } from '../testing/fixtures';
import { formatValue } from './format-value';
import ReportsPage from './reports-page';

function open(query = '', answer = (input) => aReport({ Sent: 8, Booked: 2 }, input)) {
  signIn({ isHost: 'true' });
  fakeApi({ 'GET /reports/get': answer });
  return renderPage(<ReportsPage />, { url: `/admin/reports${query}` });
}

test('choosing a figure charts it, and the table has them all', async () => {
  const user = open();
  await user.click(await screen.findByRole('button', { name: '2 Booked' }));

  expect(screen.getByRole('list', { name: 'Booked' })).toHaveTextContent('1 Jun: 2');
  expect(screen.getByRole('row', { name: '01/06/2026 8 2' })).toBeVisible();
});

test('the range is kept in the address, from one report to the next', async () => {
  const user = open();
  await screen.findByRole('option', { name: 'Last 30 days', selected: true });
  await user.selectOptions(screen.getByLabelText('Range'), 'Last 7 days');
  await waitFor(() => expect(screen.getByLabelText('From')).toHaveValue('2026-06-24'));
  await user.click(screen.getByRole('link', { name: 'Funnel' }));

  await screen.findByRole('heading', { name: 'Request Funnel' });
  const [enquiries] = screen.getAllByRole('list', { name: 'Stages' });
  expect(within(enquiries).getByText('2 (25%)')).toBeVisible();
  expect(location.search).toBe('?from=2026-06-24&to=2026-06-30&report=funnel');
  expect(inputsOf('GET /reports/get').slice(-2)).toEqual(
    ['funnel', 'requests'].map((report) => ({ report, from: '2026-06-24', to: '2026-06-30' })),
  );
});

test('an empty range suggests a longer one', async () => {
  open('?report=fees', (input) => aReport({ Sent: 0, Booked: 0 }, input));
  expect(await screen.findByText(/Try a longer range/)).toBeVisible();
});

test('a refused range says why, and stays to be corrected', async () => {
  open('?from=1990-01-01', refusal('Choose a shorter range.'));
  expect(await screen.findByText('Choose a shorter range.')).toBeVisible();
  expect(screen.getByLabelText('From')).toHaveValue('1990-01-01');
});

test.each([
  [45, '45 min'],
  [90, '1.5 h'],
  [4320, '3 days'],
  [null, '–'],
])('a wait of %s minutes reads %s', (minutes, text) => {
  expect(formatValue('minutes', minutes)).toBe(text);
});
