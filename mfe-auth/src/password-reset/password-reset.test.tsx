import { screen } from '@testing-library/react';
import { ResponseStatus } from '@touchline/shared/contracts';
import {
  fakeApi,
  fill,
  inputsOf,
  networkFailure,
  refusal,
  renderPage,
  reply,
} from '@touchline/shared/testing';
import { field, link, press, storedToken } from '../testing/screen';
import NewPasswordPage from './new-password-page';
import RequestResetPage from './request-reset-page';

describe('requesting a reset', () => {
  const REQUEST = 'POST /auth/requestPasswordReset';

  async function request(answer, address = 'sam@example.com') {
    fakeApi({ [REQUEST]: answer });
    const user = renderPage(<RequestResetPage />, { url: '/forgotten-password' });
    await fill({ 'Email Address': address });
    await press(user, 'Request Password Reset');
  }

  test('hides the form and says where to look', async () => {
    await request(null);

    expect(await screen.findByRole('status')).toHaveTextContent(
      'Password Reset Requested' +
        'You have been sent an email to reset your password, if you have a valid email address in the system.' +
        'Please check your spam/junk folder if you have not received an email.',
    );
    expect(inputsOf(REQUEST)).toEqual([
      { email: 'sam@example.com', redirectTo: 'http://localhost/forgotten-password' },
    ]);
    expect(screen.queryByRole('textbox')).toBeNull();
    expect(link('Back to login')).toHaveAttribute('href', '/login');
    expect(link('Sign up here')).toHaveAttribute('href', '/signup');
  });

  test.each([
    ['', 'Please enter your email address'],
    ['sam', 'Please enter a valid email address'],
  ])('refuses the address "%s"', async (address, message) => {
    await request(null, address);

    expect(field('Email Address')).toHaveAccessibleDescription(message);
  });

  test.each([
    [
      'Slow down',
      reply({ httpStatus: 409, status: ResponseStatus.Warning, messages: ['Slow down'] }),
    ],
    ['Error Requesting PasswordNot today', refusal('Not today')],
    ['Error Requesting PasswordError requesting password reset.', networkFailure],
  ])('keeps the form under "%s"', async (text, answer) => {
    await request(answer);

    expect((await screen.findByRole('alert')).textContent).toBe(text);
    expect(field('Email Address')).toHaveValue('sam@example.com');
  });
});

describe('choosing a new password', () => {
  const UPDATE = 'POST /auth/updatePassword';

  function open(valid) {
    fakeApi({ 'POST /auth/validatePasswordResetKey': { valid } });
    return renderPage(<NewPasswordPage />, {
      url: '/reset-password/the-key',
      path: '/reset-password/:key',
    });
  }

  async function choose(answer) {
    const user = open(true);
    await fill({ Password: 'Secret-2', 'Confirm Password': 'Secret-2' });
    fakeApi({ [UPDATE]: answer });
    await press(user, 'Update Password');
  }

  test('spends the key only on submit, and does not sign in', async () => {
    await choose(null);

    expect(await screen.findByText('Your password has been updated successfully')).toBeVisible();
    expect(inputsOf(UPDATE)).toEqual([{ key: 'the-key', newPassword: 'Secret-2' }]);
    expect(link('Login')).toHaveAttribute('href', '/login');
    expect(storedToken()).toBeUndefined();
  });

  test('keeps the password when the call fails', async () => {
    await choose(networkFailure);

    expect(await screen.findByRole('alert')).toHaveTextContent(
      'Error Updating PasswordError updating password, please try again.',
    );
    expect(field('Password')).toHaveValue('Secret-2');
  });

  test('offers a new link in place of a dead one', async () => {
    open(false);

    expect(await screen.findByRole('alert')).toHaveTextContent('invalid or has expired');
    expect(screen.queryByLabelText('Password')).toBeNull();
    expect(link('Request a new link')).toHaveAttribute('href', '/forgotten-password');
  });
});
