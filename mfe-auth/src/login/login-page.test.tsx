import { screen, waitFor } from '@testing-library/react';
import { ResponseStatus } from '@touchline/shared/contracts';
import {
  aToken,
  fakeApi,
  fill,
  inputsOf,
  networkFailure,
  offerGoogle,
  refusal,
  renderPage,
  reply,
  returnFromGoogle,
} from '@touchline/shared/testing';
import { field, link, press, storedToken } from '../testing/screen';
import LoginPage from './login-page';

const LOGIN = 'POST /auth/login';
const jwtToken = aToken();
const show = (url = '/login') => renderPage(<LoginPage />, { url });

async function logIn(answer) {
  fakeApi({ [LOGIN]: answer });
  const user = show();
  await press(user, 'Login with Email');
  await fill({ 'Email Address': 'Sam@Example.com', Password: 'Secret-1' });
  await press(user, 'Login');
}

test('the form is hidden until it is asked for, and Google until it is configured', async () => {
  const user = show();
  expect(screen.getByRole('heading', { name: 'Player Login' })).toBeVisible();
  expect(screen.getByText('Welcome Back!')).toBeVisible();
  expect(screen.getByText('Login to your account')).toBeVisible();
  expect(screen.queryByLabelText('Password')).toBeNull();
  expect(screen.queryByText(/Google/)).toBeNull();

  await press(user, 'Login with Email');
  expect(field('Email Address')).toHaveFocus();
  expect(link('Forgot password?')).toHaveAttribute('href', '/forgotten-password');
  expect(link("Don't have an account?")).toHaveAttribute('href', '/signup');
});

test('an empty form asks for both fields', async () => {
  const user = show();
  await press(user, 'Login with Email');
  await press(user, 'Login');

  expect(field('Email Address')).toHaveAccessibleDescription('Please enter your email address');
  expect(field('Password')).toHaveAccessibleDescription('Please enter your password');
});

test('the button is busy until the reply starts the session', async () => {
  let answer;
  await logIn(() => new Promise((resolve) => (answer = resolve)));
  expect(await screen.findByRole('button', { name: 'Logging in' })).toBeDisabled();
  await waitFor(() =>
    expect(inputsOf(LOGIN)).toEqual([{ email: 'sam@example.com', password: 'Secret-1' }]),
  );

  answer({ jwtToken });
  await waitFor(() => expect(storedToken()).toBe(jwtToken));
});

test.each([
  ['Wrong email or password.', refusal('Wrong email or password.')],
  ['Error logging in, please try again.', networkFailure],
])('"%s" is shown as a login error, and what was typed stays', async (message, answer) => {
  await logIn(answer);

  expect(await screen.findByRole('alert')).toHaveTextContent(`Login Error${message}`);
  expect(field('Password')).toHaveValue('Secret-1');
  expect(screen.queryByRole('link', { name: /activation/ })).toBeNull();
});

test('an account that is not activated is offered a new link', async () => {
  await logIn(
    reply({ httpStatus: 409, status: ResponseStatus.Warning, messages: ['Use our link first.'] }),
  );

  expect(await screen.findByRole('link', { name: 'Send a new activation link' })).toHaveAttribute(
    'href',
    '/activate',
  );
});

test('an emailed code logs in, with the address that the link brought', async () => {
  fakeApi({
    'POST /auth/verifyAccount': null,
    'POST /auth/loginWithCode': ({ code }) =>
      code === '123456' ? { jwtToken } : refusal('Invalid or expired verification code.')(),
  });
  const user = show('/login?email=sam%40example.com');
  await press(user, 'Email me a code');
  await press(user, 'Send code');
  await fill({ 'Verification Code': '000000' });
  await press(user, 'Login');
  expect(await screen.findByRole('alert')).toHaveTextContent('Invalid or expired');

  await press(user, 'Re-send code');
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
  await fill({ 'Verification Code': '123 456' });
  await press(user, 'Login');
  await waitFor(() => expect(storedToken()).toBe(jwtToken));
  expect(inputsOf('POST /auth/verifyAccount')).toEqual(
    Array(2).fill({ email: 'sam@example.com', forSignup: false }),
  );
});

describe('with Google', () => {
  async function goToGoogle(reply, answer) {
    offerGoogle();
    fakeApi({ 'POST /auth/loginWithGoogle': reply });
    await press(show(), 'Login with Google');
    await returnFromGoogle(<LoginPage />, { answer });
  }

  test('the returned code is used once to log in', async () => {
    await goToGoogle({ jwtToken });

    await waitFor(() => expect(storedToken()).toBe(jwtToken));
    expect(inputsOf('POST /auth/loginWithGoogle')).toEqual([
      { authCodeResponse: { code: 'the-code', state: 'the-state' } },
    ]);
    expect(sessionStorage).toHaveLength(0);
  });

  test.each([
    ['Google login failed: access denied', '?error=access_denied'],
    ['Error logging in with google.', undefined],
  ])('a failure says "%s"', async (message, answer) => {
    await goToGoogle(networkFailure, answer);

    expect(await screen.findByRole('alert')).toHaveTextContent(message);
  });
});
