import { act, screen } from '@testing-library/react';
import { fakeApi, fill, inputsOf, networkFailure, renderPage } from '@touchline/shared/testing';
import { field } from '../testing/screen';
import { fakeSignupChecks } from '../testing/signup-steps';
import PlayerSignupPage from './player-signup-page';

const EXISTS = 'GET /users/handleExists';

beforeEach(fakeSignupChecks);

test('a handle is checked once, 400 ms after the typing stops', async () => {
  jest.useFakeTimers();
  const user = renderPage(<PlayerSignupPage />);
  expect(screen.getByRole('status')).toHaveTextContent('Enter handle');
  await user.type(field('Handle'), '@sam_reed ');
  await act(() => jest.advanceTimersByTimeAsync(399));
  expect(screen.getByRole('status')).toHaveTextContent('Checking...');
  expect(inputsOf(EXISTS)).toEqual([]);

  await act(() => jest.advanceTimersByTimeAsync(1));
  expect(await screen.findByText('Available')).toBeVisible();
  expect(inputsOf(EXISTS)).toEqual([{ value: 'sam_reed' }]);
});

test.each([
  ['taken', 1],
  ['sam__reed', 0],
])('%s is not available, after %i requests', async (handle, requests) => {
  renderPage(<PlayerSignupPage />);
  await fill({ Handle: handle });

  expect(await screen.findByText('Not Available')).toBeVisible();
  expect(field('Handle')).toHaveAccessibleDescription(
    'Handle is invalid or taken Letters, numbers and underscores only, 4-20 characters.',
  );
  expect(inputsOf(EXISTS)).toHaveLength(requests);
});

test('a check that fails says so', async () => {
  fakeApi({ [EXISTS]: networkFailure });
  renderPage(<PlayerSignupPage />);
  await fill({ Handle: 'sam_reed' });

  expect(await screen.findByText('Error checking handle availability')).toBeVisible();
  expect(screen.getByRole('status')).toHaveTextContent('Error');
});
