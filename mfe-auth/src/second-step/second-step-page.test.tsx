import { screen, waitFor } from '@testing-library/react';
import { Navigate, useLocation } from '@touchline/shared/router';
import { aToken, fakeApi, inputsOf, refusal, renderPage } from '@touchline/shared/testing';
import SecondStepPage from './second-step-page';

const CALL = 'POST /auth/loginSecondStep';

function ArrivingFrom({ from }) {
  return useLocation().state ? <SecondStepPage /> : <Navigate to="/two-step" state={{ from }} />;
}

test.each([
  ['/login', null],
  ['/brand-signup', null],
  ['/enquiry?players=login_fan', '/enquiry?players=login_fan'],
  ['/invitation/xlogin', '/invitation/xlogin'],
])('a code given after %s signs in, and leads back to %s', async (from, remembered) => {
  fakeApi({ [CALL]: { jwtToken: aToken() } });
  const user = renderPage(<ArrivingFrom from={from} />, { url: '/two-step' });
  await user.type(await screen.findByLabelText('Authenticator Code'), '123 456{Enter}');

  await waitFor(() => expect(localStorage.authSession).toBeDefined());
  expect(inputsOf(CALL)).toEqual([{ code: '123456' }]);
  expect(sessionStorage.getItem('rememberedPath')).toBe(remembered);
});

test('a refused recovery code says why, and stays as typed', async () => {
  fakeApi({ [CALL]: refusal('That code has been used.') });
  const user = renderPage(<SecondStepPage />);
  await user.click(screen.getByRole('button', { name: 'Use a recovery code' }));
  await user.type(screen.getByLabelText('Recovery Code'), 'abcd-efgh{Enter}');

  expect(await screen.findByText('That code has been used.')).toBeVisible();
  expect(screen.getByLabelText('Recovery Code')).toHaveValue('abcd-efgh');
});
