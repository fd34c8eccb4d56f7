import { screen, waitFor } from '@testing-library/react';
import { ResponseStatus, TenantType } from '@touchline/shared/contracts';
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
} from '@touchline/shared/testing';
import { field, link, press, storedToken } from '../testing/screen';
import {
  fakeSignupChecks,
  fillCredentials,
  fillDetails,
  fillNamesAndAgree,
} from '../testing/signup-steps';
import BusinessSignupPage from './business-signup-page';
import ClubSignupPage from './club-signup-page';
import PlayerSignupPage from './player-signup-page';

const SIGNUP = 'POST /auth/signup';
const jwtToken = aToken();
const signedIn = () => waitFor(() => expect(storedToken()).toBe(jwtToken));
const expectError = (label, message) =>
  waitFor(() => expect(field(label)).toHaveAccessibleDescription(expect.stringContaining(message)));

async function signUp(answer) {
  fakeApi({ [SIGNUP]: answer });
  const user = renderPage(<PlayerSignupPage />);
  await fillDetails(user);
  await fillCredentials(user);
  await fill({ 'Phone Number': '07400 123456' });
  await press(user, 'Sign Up');
  return user;
}

beforeEach(() => {
  fakeSignupChecks();
  fakeApi({ [SIGNUP]: { jwtToken } });
});

test('a player signs up under their own name, and is signed in', async () => {
  await signUp({ jwtToken });

  await signedIn();
  expect(inputsOf(SIGNUP)).toEqual([
    {
      tenantAccountType: TenantType.Individual,
      firstName: 'Sam',
      lastName: 'Reed',
      companyName: 'Sam Reed',
      phone: '+447400123456',
      dateOfBirth: '1990-05-17',
      handle: 'sam_reed',
      email: 'sam@example.com',
      password: 'Secret-1',
      usingEmail: true,
      termsAccepted: true,
      privacyPolicyAccepted: true,
      consentToHelpEmails: false,
      consentToMarketingEmails: false,
      reCaptchaToken: null,
    },
  ]);
});

test('an empty form names everything that is missing, and focuses the first', async () => {
  await press(renderPage(<ClubSignupPage />), 'Sign Up');

  await expectError('First Name', 'Please enter your first name');
  await expectError('Last Name', 'Please enter your last name');
  await expectError('Company Name', 'Please enter your company name');
  await expectError('Date of Birth', 'Please enter your date of birth');
  await expectError('Handle', 'Please enter a profile name/handle');
  await expectError('Email Address', 'Please verify your email address.');
  await expectError('Password', 'Please enter a password (at least 6 characters)');
  await expectError('Confirm Password', 'Please confirm password (at least 6 characters)');
  await expectError(/terms of service/, 'The terms of service must be accepted');
  await expectError(/privacy policy/, 'The privacy policy must be accepted');
  expect(field('First Name')).toHaveFocus();
  expect(field('Phone Number')).toBeValid();
});

test('wrong values are all explained at once', async () => {
  const user = renderPage(<PlayerSignupPage />);
  await fill({
    'Date of Birth': `${new Date().getFullYear() - 17}-01-01`,
    'Phone Number': '0123',
    Handle: 'taken',
    Password: 'password',
    'Confirm Password': 'passwore',
  });
  await screen.findByText('Not Available');
  await press(user, 'Sign Up');

  await expectError('Phone Number', 'Please enter a valid phone number');
  await expectError('Date of Birth', 'You must be at least 18 years old');
  await expectError('Handle', 'Profile name/handle not available');
  await expectError('Password', 'Please enter a valid password.');
  await expectError('Confirm Password', 'Passwords must match');
  await fill({ 'Date of Birth': '0090-05-17' });
  await expectError('Date of Birth', 'Invalid date');
});

test('a signup that needs activating hides the form and names the address', async () => {
  await signUp(null);

  expect((await screen.findByText('Account Created')).parentElement).toHaveTextContent(
    /link to sam@example.com.*activate/,
  );
  expect(screen.queryByLabelText('First Name')).toBeNull();
  expect(storedToken()).toBeUndefined();
});

test.each([
  ['Error submitting signup formNo thanks', refusal('No thanks')],
  ['Error submitting signup formAn error occurred processing the request.', networkFailure],
  [
    'Try later',
    reply({ httpStatus: 409, status: ResponseStatus.Warning, messages: ['Try later'] }),
  ],
])('"%s" is shown, and the form keeps its values', async (text, answer) => {
  await signUp(answer);

  expect((await screen.findByRole('alert')).textContent).toBe(text);
  expect(field('Password')).toHaveValue('Secret-1');
  expect(screen.getByText('Verified')).toBeVisible();
});

test('a verification that has lapsed can be done again', async () => {
  await signUp(refusal('Please verify your email address.'));

  expect(await screen.findByRole('button', { name: 'Send code' })).toBeVisible();
});

test('a second attempt carries a new bot-check token', async () => {
  configure({ reCaptchaSiteKey: 'site-key' });
  window.grecaptcha = {
    execute: jest.fn().mockResolvedValueOnce('first').mockResolvedValueOnce('second'),
  };
  const user = await signUp(refusal('Profile name/handle not available'));
  await screen.findByRole('alert');
  fakeApi({ [SIGNUP]: { jwtToken } });
  await fill({ Handle: 'sam_reed2' });
  await press(user, 'Sign Up');

  await signedIn();
  expect(inputsOf(SIGNUP).map(({ reCaptchaToken }) => reCaptchaToken)).toEqual(['first', 'second']);
});

test('a link can fill in the person, and bring an error that stays text', () => {
  renderPage(<PlayerSignupPage />, {
    url: '/signup?firstName=Sam&email=sam%40example.com&error=<b>Closed</b>',
  });

  expect(screen.getByRole('alert')).toHaveTextContent('Signup Error<b>Closed</b>');
  expect([field('First Name').value, field('Email Address').value]).toEqual([
    'Sam',
    'sam@example.com',
  ]);
  expect(link('Looking to book a player, click here')).toHaveAttribute('href', '/brand-signup');
  expect(link('Sign up your club')).toHaveAttribute('href', '/signup-charity');
  expect(link('Login')).toHaveAttribute('href', '/login');
});

test('a club signs up at the first of three steps', async () => {
  const user = renderPage(<ClubSignupPage />);
  expect(screen.getByRole('list', { name: 'Progress' })).toHaveTextContent(
    '1Create Account2Charity/Organization Details3Grow Audience',
  );
  expect(screen.getByRole('listitem', { current: 'step' })).toHaveTextContent('Create Account');
  await fillDetails(user);
  await fillCredentials(user);
  await fill({ 'Company Name': 'Aire Valley RFC' });
  await press(user, 'Sign Up');

  await signedIn();
  expect(inputsOf(SIGNUP)).toMatchObject([
    { tenantAccountType: TenantType.Club, companyName: 'Aire Valley RFC' },
  ]);
});

test('a business gives no handle, birthday or company name, but must be an adult', async () => {
  const user = renderPage(<BusinessSignupPage />);
  await fillNamesAndAgree(user);
  await fillCredentials(user);
  await press(user, 'Sign Up');
  await expectError('I am 18 or over', 'You must be at least 18 years old');
  await user.click(field('I am 18 or over'));
  await press(user, 'Sign Up');

  await signedIn();
  expect(inputsOf(SIGNUP)).toMatchObject([
    { tenantAccountType: TenantType.Company, isAdult: true },
  ]);
});
