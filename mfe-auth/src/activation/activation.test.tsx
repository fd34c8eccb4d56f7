import { screen } from '@testing-library/react';
import { fakeApi, fill, inputsOf, networkFailure, renderPage } from '@touchline/shared/testing';
import { link, press, storedToken } from '../testing/screen';
import ActivationPage from './activation-page';
import ConfirmEmailPage from './confirm-email-page';
import ResendActivationPage from './resend-activation-page';

describe.each([
  {
    Page: ActivationPage,
    name: 'POST /auth/activate',
    input: { activationKey: 'the-key' },
    flag: 'activated',
    dead: 'The activation link is invalid or has expired, please try again',
    failed: 'There was an error activating account, please try again',
  },
  {
    Page: ConfirmEmailPage,
    name: 'POST /auth/confirmEmailAddress',
    input: { key: 'the-key' },
    flag: 'confirmed',
    dead: 'The email confirmation link is invalid or has expired, please try again',
    failed: 'There was an error confirming the email address, please try again',
  },
])('the link for $name', ({ Page, name, input, flag, dead, failed }) => {
  const success = { [flag]: true, message: 'All done.' };

  function open(answer) {
    fakeApi({ [name]: answer });
    return renderPage(<Page />, { url: '/the-key', path: '/:key' });
  }

  test('shows its result and the way on, and signs no one in', async () => {
    open(success);

    expect(await screen.findByText('All done.')).toBeVisible();
    expect(inputsOf(name)).toEqual([input]);
    expect(link('Login')).toHaveAttribute('href', '/login');
    expect(link('Continue to Touchline')).toHaveAttribute('href', '/');
    expect(storedToken()).toBeUndefined();
  });

  test('says when it is dead', async () => {
    open({ [flag]: false, message: '' });

    expect(await screen.findByRole('alert')).toHaveTextContent(dead);
  });

  test('can be retried after a failure', async () => {
    const user = open(networkFailure);
    expect(await screen.findByRole('alert')).toHaveTextContent(failed);
    fakeApi({ [name]: success });
    await press(user, 'Retry');

    expect(await screen.findByText('All done.')).toBeVisible();
  });
});

test('a new activation link can be asked for, again after a failure', async () => {
  fakeApi({ 'POST /auth/resendActivation': networkFailure });
  const user = renderPage(<ResendActivationPage />);
  await fill({ 'Email Address': 'sam@example.com' });
  await press(user, 'Send Activation Link');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Error activating account, please try again.',
  );

  fakeApi({ 'POST /auth/resendActivation': null });
  await press(user, 'Send Activation Link');
  expect(await screen.findByRole('status')).toHaveTextContent('we have sent it a new link');
  expect(inputsOf('POST /auth/resendActivation').at(-1)).toEqual({ email: 'sam@example.com' });
});
