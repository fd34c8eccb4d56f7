import { act, screen, waitFor, within } from '@testing-library/react';
import { call } from '@touchline/shared/api';
import { TenantType, UserRole } from '@touchline/shared/contracts';
import { rememberPath } from '@touchline/shared/router';
import {
  aTenant,
  aTenantStatus,
  fakeApi,
  networkFailure,
  reply,
  signIn,
} from '@touchline/shared/testing';
import { importPage } from '../remotes/import-page';
import { openSite, pageTitled } from '../testing/open-site';
import { reloadPage } from './reload-page';

jest.mock('../remotes/import-page', () => jest.requireActual('../testing/fake-import-page'));
jest.mock('./reload-page');

const standardUser = { currentTenant: aTenant({ owner: false, userRole: UserRole.User }) };
const loadedPaths = () => importPage.mock.calls.map(([, path]) => path);
const mainLink = (name) =>
  within(screen.getByRole('navigation', { name: 'Main' })).getByRole('link', { name });

describe('guards', () => {
  test("send a visitor to log in before any of the page's code loads, then back to that page", async () => {
    openSite('/users?page=2#list');
    await pageTitled('Login');
    expect(loadedPaths()).toEqual(['/login']);

    const entries = history.length;
    act(() => signIn());
    await pageTitled('Users');
    expect(location.href).toBe(`${location.origin}/users?page=2#list`);
    expect(history).toHaveLength(entries);
    expect(sessionStorage.getItem('rememberedPath')).toBeNull();
  });

  test.each([
    ['/login', undefined, 'Dashboard'],
    ['/login', '//other.example', 'Dashboard'],
    ['/signup', undefined, 'Feed'],
  ])(
    'after a session starts on %s with %s remembered, show %s',
    async (path, remembered, title) => {
      if (remembered) rememberPath(remembered);
      openSite(path);
      await screen.findByRole('heading', { level: 1 });
      act(() => signIn());
      expect(await pageTitled(title)).toBeVisible();
    },
  );

  test.each([
    ['/', {}, {}, 'Feed'],
    ['/users', standardUser, {}, 'Feed'],
    ['/users/', {}, {}, 'Users'],
    ['/admin', {}, {}, 'Dashboard'],
    ['/admin', { isHost: 'true' }, {}, 'Admin'],
    ['/squad', {}, {}, 'Feed'],
    ['/squad', { currentTenant: aTenant({ tenantAccountType: TenantType.Club }) }, {}, 'Squad'],
    ['/feed', {}, { isOnboarding: true }, 'Onboarding'],
    ['/data-privacy', {}, { isOnboarding: true }, 'Data Privacy'],
    ['/dashboard', {}, { isOnboarding: true, needsClubSetup: true }, 'Club Setup'],
  ])('lead from %s, for %j with %j, to %s', async (path, claims, status, title) => {
    signIn(claims, status);
    openSite(path);
    await pageTitled(title);
    expect(loadedPaths()).toHaveLength(1);
  });

  test("wait for the organisation's status, and offer Retry if it fails", async () => {
    signIn();
    const user = openSite('/dashboard', {
      api: { 'GET /tenants/getCurrentTenantStatus': networkFailure },
    });
    await pageTitled('Failed to fetch tenant status information');

    let answer;
    const status = new Promise((resolve) => (answer = resolve));
    fakeApi({ 'GET /tenants/getCurrentTenantStatus': () => status });
    await user.click(screen.getByRole('button', { name: 'Retry' }));
    await screen.findByText('Loading...');
    answer(aTenantStatus());
    expect(await pageTitled('Dashboard')).toBeVisible();
  });
});

test('a redirecting route keeps its query', async () => {
  openSite('/search?q=rugby');
  await pageTitled('Find Talent');
  expect(location.search).toBe('?q=rugby');
});

test('an unknown path shows the catch-all, and /error the application error', async () => {
  openSite('/no/such/page');
  await pageTitled('Not Found');
  act(() => {
    history.pushState(null, '', '/error');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await pageTitled('Unexpected Application Error!');
  expect(screen.getByRole('link', { name: 'Reload' })).toHaveAttribute('href', '/');
});

test('following a link names the tab, scrolls to the top and moves the focus', async () => {
  const scroll = jest.spyOn(window, 'scrollTo');
  const user = openSite('/');
  await pageTitled('Home');
  expect(document.title).toBe('Touchline - Home');

  await user.click(mainLink('Find Talent'));
  await pageTitled('Find Talent');
  expect(document.title).toBe('Touchline - Find Talent');
  expect(scroll).toHaveBeenCalledWith({ top: 0 });
  expect(screen.getByRole('main')).toHaveFocus();
});

test('hovering over a link loads its page, unless a guard would refuse it', async () => {
  const user = openSite('/');
  await pageTitled('Home');
  await user.hover(mainLink('Profile'));
  await user.hover(mainLink('Find Talent'));
  expect(loadedPaths()).toEqual(['/', '/find-talent']);
});

test.each([
  ['0.0.10', 1],
  ['0.0.3', 0],
  ['0.0.2', 0],
])(
  'after a reply names client version %s, the next navigation reloads %i times',
  async (version, reloads) => {
    reloadPage.mockClear();
    const withdrawn = reply({ data: [], headers: { 'x-client-version': version } });
    const user = openSite('/', { api: { 'GET /releases/withdrawn': withdrawn } });
    await pageTitled('Home');
    await act(() => call('GET /releases/withdrawn'));
    expect(reloadPage).not.toHaveBeenCalled();

    await user.click(mainLink('Find Talent'));
    await pageTitled('Find Talent');
    await waitFor(() => expect(reloadPage).toHaveBeenCalledTimes(reloads));
  },
);
