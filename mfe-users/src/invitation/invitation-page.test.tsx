import { screen, waitFor } from '@testing-library/react';
import {
  aToken,
  configure,
  fakeApi,
  fill,
  inputsOf,
  networkFailure,
  refusal,
  renderPage,
  reply,
  signIn,
} from '@touchline/shared/testing';
import { anInvitation } from '../testing/an-invitation';
import InvitationPage from './invitation-page';

const LOAD = 'GET /userInvitations/getUserByInvitationKey';
const ACCEPT = 'POST /auth/acceptUserInvitation';
const DECLINE = 'POST /auth/declineUserInvitation';
const URL = '/invitation/secret';
const AGREED = { termsAccepted: true, privacyPolicyAccepted: true };
const session = () => ({ jwtToken: aToken() });

function open(invitation, answers) {
  fakeApi({ [LOAD]: anInvitation(invitation), ...answers });
  return renderPage(<InvitationPage />, { url: URL, path: '/invitation/:key' });
}
const press = async (user, text) => user.click(await screen.findByText(text));

async function accept(user, values) {
  await fill({ Password: 'Pass-word1', 'Confirm Password': 'Pass-word1', ...values });
  for (const box of screen.getAllByRole('checkbox')) await user.click(box);
  await press(user, 'Accept Invitation');
}

async function expectToJoin() {
  await waitFor(() => expect(location.pathname).toBe('/dashboard'));
  expect(localStorage.authSession).toContain('jwtToken');
}

test.each([
  ['Pending', 'info'],
  ['Accepted', 'success'],
  ['Declined', 'danger'],
  ['Expired', 'warning'],
])('the badge of %s is %s', async (userInvitationStatus, tone) => {
  open({ userInvitationStatus });
  expect(await screen.findByText(userInvitationStatus)).toHaveClass(tone);
});

test.each(['Accepted', 'Declined', 'Expired'])('%s cannot be answered', async (status) => {
  open({ userInvitationStatus: status });

  const message = `This invitation has already been ${status.toLowerCase()}.`;
  expect(await screen.findByText(message)).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});

test.each([
  ['Invalid Invitation', refusal('This link is not valid.')],
  ['Unable to load the invitation details. Please try again.', networkFailure],
])('a failed load says "%s"', async (message, answer) => {
  open({}, { [LOAD]: answer });
  expect(await screen.findByText(message)).toBeVisible();
});

describe('a newcomer', () => {
  test('accepts with the invited address and lands on the dashboard', async () => {
    const user = open({}, { [ACCEPT]: session });
    expect(await screen.findByLabelText('Email Address')).toHaveAttribute('readonly');
    await accept(user);

    await expectToJoin();
    expect(inputsOf(ACCEPT)[0].acceptUserInvitationRequest).toEqual({
      ...AGREED,
      firstName: 'New',
      lastName: 'Colleague',
      email: 'new@touchline.test',
      password: 'Pass-word1',
      consentToHelpEmails: false,
      consentToMarketingEmails: false,
      usingEmail: true,
      reCaptchaToken: null,
      userInvitationKey: 'secret',
    });
  });

  test('is told of everything that is missing', async () => {
    const user = open({ canChangeEmailAddress: true });
    await fill({ 'First Name': '', 'Last Name': '', 'Email Address': 'new' });
    await press(user, 'Accept Invitation');

    for (const message of [
      'Please enter your first name',
      'Please enter your last name',
      'Please enter a valid email address',
      'Please enter a password (at least 6 characters)',
      'Please confirm password (at least 6 characters)',
      'The terms of service must be accepted',
      'The privacy policy must be accepted',
    ]) {
      expect(await screen.findByText(message)).toBeVisible();
    }
  });

  test('who gives another address must activate it, and can have the link resent', async () => {
    const NOTE = 'A confirmation email will be sent to this address.';
    const user = open(
      { canChangeEmailAddress: true },
      { [ACCEPT]: null, 'POST /auth/resendActivation': null },
    );
    await fill({ 'Email Address': 'NEW@touchline.test' });
    expect(screen.queryByText(NOTE)).toBeNull();
    await fill({ 'Email Address': 'other@touchline.test' });
    expect(screen.getByText(NOTE)).toBeVisible();
    await accept(user);

    expect(await screen.findByText('Account Created')).toBeVisible();
    await press(user, 'Resend Link');
    expect(await screen.findByText(/a new link to other@touchline.test/)).toBeVisible();
    expect(localStorage.authSession).toBeUndefined();
  });

  test.each([
    ['Not today', refusal('Not today')],
    ['Error accepting user invitation, please try again.', networkFailure],
  ])('sees "%s" under Error Accepting Invitation, and keeps the form', async (message, answer) => {
    await accept(open({}, { [ACCEPT]: answer }));

    expect(await screen.findByRole('alert')).toHaveTextContent(
      `Error Accepting Invitation${message}`,
    );
    expect(screen.getByLabelText('Password')).toHaveValue('Pass-word1');
  });
});

describe('with Google', () => {
  const GOOGLE = 'POST /auth/acceptUserInvitationWithGoogle';

  function returnWith(answer) {
    configure({ googleClientId: 'client' });
    const draft = { firstName: 'Typed', lastName: 'Name', ...AGREED };
    sessionStorage.googleSignIn = JSON.stringify({ from: URL, draft, answer: '?code=c&state=s' });
    open({}, { [GOOGLE]: answer });
  }

  test('no password is asked for before leaving', async () => {
    configure({ googleClientId: 'client' });
    const user = open({}, { 'POST /auth/startGoogleSignIn': { authorizeUrl: '#google' } });
    await user.click(await screen.findByLabelText('Google'));
    for (const box of screen.getAllByRole('checkbox')) await user.click(box);
    await press(user, 'Accept with Google');

    await waitFor(() => expect(location.hash).toBe('#google'));
  });

  test('an existing account is reported, and then logged in', async () => {
    returnWith(reply({ data: session(), messages: ['Account already exists, logging in...'] }));

    expect(await screen.findByText('Account already exists, logging in...')).toBeVisible();
    await expectToJoin();
    expect(inputsOf(GOOGLE)).toMatchObject([
      {
        acceptUserInvitationRequest: { firstName: 'Typed', userInvitationKey: 'secret' },
        authCodeResponse: { code: 'c', state: 's' },
      },
    ]);
  });

  test.each([
    ['Error creating an account with Google account, please try again', refusal()],
    ['Error accepting user invitation with google, please try again.', networkFailure],
  ])('a failure says "%s", and refills the form', async (message, answer) => {
    returnWith(answer);

    expect(await screen.findByText(message)).toBeVisible();
    expect(screen.getByLabelText('First Name')).toHaveValue('Typed');
  });
});

describe('someone with an account', () => {
  test('accepts with its password', async () => {
    const CALL = 'POST /auth/acceptUserInvitationWithPassword';
    const user = open({ hasAccount: true }, { [CALL]: session });
    await fill({ Password: 'Pass-word1' });
    await press(user, 'Accept Invitation');

    await expectToJoin();
    expect(inputsOf(CALL)).toEqual([{ userInvitationKey: 'secret', password: 'Pass-word1' }]);
  });

  test('who logs in another way is brought back afterwards', async () => {
    await press(open({ hasAccount: true }), 'Login');
    expect([location.pathname, sessionStorage.rememberedPath]).toEqual(['/login', URL]);
  });

  test('who is signed in accepts with one click', async () => {
    signIn({ email: 'new@touchline.test' });
    await press(
      open({}, { 'POST /auth/acceptUserInvitationAsCurrentUser': session }),
      'Accept Invitation',
    );
    await expectToJoin();
  });

  test('who is signed in as somebody else must log out first', async () => {
    signIn();
    await press(open(), 'Log out to accept it');
    expect(await screen.findByLabelText('First Name')).toBeVisible();
  });
});

describe('declining', () => {
  async function decline(answer) {
    const user = open({}, { [DECLINE]: answer });
    await press(user, 'Decline Invitation');
    await fill({ Reason: 'Moved away' });
    await press(user, 'Yes, Decline');
  }

  test('sends the reason, and clears the form', async () => {
    await decline({ declined: true });

    expect(await screen.findByText('Declined')).toBeVisible();
    expect(screen.queryByRole('textbox')).toBeNull();
    expect(inputsOf(DECLINE)).toEqual([{ userInvitationKey: 'secret', message: 'Moved away' }]);
  });

  test.each([
    ['Error declining user invitation. Please try again.', refusal()],
    ['An unexpected error occurred. Please try again.', networkFailure],
  ])('can fail with "%s"', async (message, answer) => {
    await decline(answer);
    expect(await screen.findByRole('alert')).toHaveTextContent(
      `Error Declining Invitation${message}`,
    );
  });
});
