import { act, screen } from '@testing-library/react';
import { call } from '@touchline/shared/api';
import { fakeApi, inputsOf, renderPage, reply } from '@touchline/shared/testing';
import { RateLimitNotice } from './rate-limit-notice';

test('says how long a 429 is being waited out, and Cancel gives the refusal instead', async () => {
  const tooMany = { httpStatus: 429, status: 3, messages: ['Too many attempts.'] };
  fakeApi({ 'GET /releases/withdrawn': reply({ ...tooMany, headers: { 'retry-after': '600' } }) });
  const user = renderPage(<RateLimitNotice />);
  const outcome = call('GET /releases/withdrawn').catch((error) => error.messages);

  expect(await screen.findByText(/Trying again in 10 minutes/)).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Cancel' }));
  expect(await act(() => outcome)).toEqual(['Too many attempts.']);
  expect(inputsOf('GET /releases/withdrawn')).toHaveLength(1);
  expect(screen.queryByRole('alert')).toBeNull();
});
