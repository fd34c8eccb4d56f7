import { screen, within } from '@testing-library/react';
import { TenantType, UserRole } from '@touchline/shared/contracts';
import {
  aTenant,
  aToken,
  fakeApi,
  inputsOf,
  networkFailure,
  refusal,
  signIn,
} from '@touchline/shared/testing';
import { openSite, pageTitled } from '../testing/open-site';

jest.mock('../remotes/import-page', () => jest.requireActual('../testing/fake-import-page'));

const linksIn = (name) =>
  within(screen.getByRole('navigation', { name }))
    .getAllByRole('link')
    .map(
      (link) => link.textContent.trim() + (link.hasAttribute('aria-current') ? ' (current)' : ''),
    );

/** jsdom cannot open a popover, so its contents count as hidden. */
const settingsItem = (role, name) => screen.getByRole(role, { name, hidden: true });

test('a visitor gets the main links in order, with Athletes highlighted on the home page', async () => {
  openSite('/');
  await pageTitled('Home');
  expect(linksIn('Main')).toEqual([
    'Find Talent',
    'Athletes Current & former (current)',
    'Profile',
  ]);
  expect(linksIn('Quick actions')).toEqual(['Search Players']);
  expect(screen.getByRole('link', { name: 'Touchline' })).toHaveAttribute('href', '/');
});

test.each([
  ['/login', 1],
  ['/onboarding', 0],
])('%s has no navigation and %i headers', async (path, headers) => {
  if (!headers) signIn({}, { isOnboarding: true });
  openSite(path);
  await screen.findByRole('heading', { level: 1 });
  expect(screen.queryByRole('navigation', { name: 'Main' })).toBeNull();
  expect(screen.queryAllByRole('banner')).toHaveLength(headers);
});

test.each([
  [TenantType.Individual, 'Individual Account'],
  [TenantType.Club, 'Club Account'],
  [TenantType.Company, 'Account'],
])(
  'the account menu of an organisation of type %i has the badge %s',
  async (tenantAccountType, badge) => {
    signIn({ currentTenant: aTenant({ name: 'Test Rovers', tenantAccountType }) });
    openSite('/account/preferences');
    await pageTitled('Preferences');

    const menu = within(screen.getByRole('navigation', { name: 'Account' }));
    expect(menu.getByText('Test Rovers')).toBeVisible();
    expect(menu.getByText(badge)).toBeVisible();
    expect(linksIn('Account')).toEqual(['Users', 'Preferences (current)', 'Change Password']);
    expect(linksIn('Quick actions')).toEqual(['Search Talent']);
  },
);

test('menus leave out what the role or the login provider rules out', async () => {
  signIn({ currentLoginProvider: 'Google', currentTenant: aTenant({ userRole: UserRole.User }) });
  openSite('/account/preferences');
  await pageTitled('Preferences');
  expect(linksIn('Account')).toEqual(['Preferences (current)']);
});

test('About shows the client version', async () => {
  signIn();
  const user = openSite('/dashboard');
  await pageTitled('Dashboard');
  await user.click(settingsItem('button', /About/));
  expect(screen.getByRole('dialog', { name: 'About Touchline' })).toHaveTextContent(
    'Version 0.0.3',
  );
});

test('Logout says so, ends the session even when the server is down, and goes home', async () => {
  signIn();
  let fail;
  const revoked = new Promise((resolve) => (fail = resolve));
  const user = openSite('/dashboard', {
    api: { 'POST /auth/revokeToken': () => revoked.then(networkFailure) },
  });
  await pageTitled('Dashboard');
  await user.click(settingsItem('link', 'Logout'));

  await screen.findByText('Logging out...');
  fail();
  await pageTitled('Home');
  expect(localStorage.getItem('authSession')).toBeNull();
});

describe('switching organisation', () => {
  const other = aTenant({ id: 2, guid: 'other', name: 'Test Rovers' });

  async function switchWith(answer) {
    signIn({ tenants: [aTenant(), other] });
    fakeApi({ 'POST /auth/switchTenant': answer });
    const user = openSite('/account/preferences');
    await pageTitled('Preferences');
    await user.click(settingsItem('button', 'Switch to Test Rovers'));
  }

  test('shows the other organisation', async () => {
    await switchWith({ jwtToken: aToken({ currentTenant: other }) });
    expect(await screen.findByText('Test Rovers', { selector: '.name' })).toBeVisible();
    expect(inputsOf('POST /auth/switchTenant')).toEqual([{ id: 2 }]);
  });

  test('signs out when it is refused', async () => {
    await switchWith(refusal('No.'));
    expect(await pageTitled('Login')).toBeVisible();
  });

  test('stays signed in when the network fails', async () => {
    await switchWith(networkFailure);
    await screen.findByRole('dialog', { name: 'Error switching organisation' });
    expect(localStorage.getItem('authSession')).not.toBeNull();
  });
});
