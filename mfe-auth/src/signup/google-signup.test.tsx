import { screen, waitFor } from '@testing-library/react';
import {
  aToken,
  fakeApi,
  fill,
  inputsOf,
  networkFailure,
  offerGoogle,
  renderPage,
  reply,
  returnFromGoogle,
} from '@touchline/shared/testing';
import { field, press, storedToken } from '../testing/screen';
import { fakeSignupChecks, fillDetails } from '../testing/signup-steps';
import PlayerSignupPage from './player-signup-page';

const SIGNUP = 'POST /auth/signupWithGoogle';
const jwtToken = aToken();

async function signUp(answer) {
  offerGoogle();
  fakeSignupChecks();
  fakeApi({ [SIGNUP]: answer });
  const user = renderPage(<PlayerSignupPage />, { url: '/signup' });
  await fillDetails(user);
  await fill({ Password: 'Abandoned-1' });
  await user.click(screen.getByRole('radio', { name: 'Google' }));
  await press(user, 'Sign up with Google');
  await waitFor(() => expect(sessionStorage.getItem('googleSignIn')).toContain('sam_reed'));
  expect(sessionStorage.getItem('googleSignIn')).not.toContain('Abandoned');
  await returnFromGoogle(<PlayerSignupPage />);
}

test('the details given before leaving make the account', async () => {
  await signUp({ jwtToken });

  await waitFor(() => expect(storedToken()).toBe(jwtToken));
  expect(inputsOf(SIGNUP)).toMatchObject([
    {
      signupRequest: { handle: 'sam_reed', companyName: 'Sam Reed' },
      authCodeResponse: { code: 'the-code' },
    },
  ]);
});

test('an account that already exists says so before logging in', async () => {
  await signUp(reply({ messages: ['Account already exists, logging in...'], data: { jwtToken } }));

  expect(await screen.findByText('Account already exists, logging in...')).toBeVisible();
  await waitFor(() => expect(storedToken()).toBe(jwtToken));
});

test('an address that Google does not vouch for waits for its activation link', async () => {
  await signUp(null);

  expect(await screen.findByText('Account Created')).toBeVisible();
  expect(storedToken()).toBeUndefined();
});

test('a failure brings back the form as it was left', async () => {
  await signUp(networkFailure);

  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Error signing up with Google account, please try again',
  );
  expect(field('Handle')).toHaveValue('sam_reed');
  expect(field(/terms of service/)).toBeChecked();
});
