import { act, screen } from '@testing-library/react';
import { CONFIGURATION, inputsOf, networkFailure, signIn } from '@touchline/shared/testing';
import { openSite, pageTitled } from '../testing/open-site';

jest.mock('../remotes/import-page', () => jest.requireActual('../testing/fake-import-page'));

const advance = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
const attempts = () => inputsOf('GET /configuration').length;

test('tries the configuration three times, one and then two seconds apart, before its error page', async () => {
  jest.useFakeTimers({ advanceTimers: 1 });
  openSite('/athletes?sport=golf', { api: { 'GET /configuration': networkFailure } });
  expect(screen.getByText('Initializing...')).toBeVisible();

  await advance(500);
  expect(attempts()).toBe(1);
  await advance(2000);
  expect(attempts()).toBe(2);
  await advance(600);

  await pageTitled('Error initializing application, please reload the page.');
  expect(attempts()).toBe(3);
  expect(screen.getByText('Initialization failed, attempt: 3, please refresh.')).toBeVisible();
  expect(screen.getByRole('link', { name: 'Reload' })).toHaveAttribute(
    'href',
    '/athletes?sport=golf',
  );
});

test('starts when a later attempt succeeds', async () => {
  const answer = jest.fn().mockImplementationOnce(networkFailure).mockReturnValue(CONFIGURATION);
  openSite('/', { api: { 'GET /configuration': answer } });
  expect(await pageTitled('Home')).toBeVisible();
});

test.each([
  '/login',
  '/signup',
  '/signup-charity',
  '/forgotten-password',
  '/invitation/key',
  '/logout',
  '/auth/logout',
  '/brand-signup',
  '/account/login',
  '/buyer-signup',
  '/Login/',
])('loading the site on %s signs out', async (path) => {
  signIn();
  openSite(path);
  await screen.findByRole('heading', { level: 1 });
  expect(localStorage.getItem('authSession')).toBeNull();
  expect(inputsOf('POST /auth/revokeToken')).toHaveLength(1);
});

test.each([
  'rubbish',
  '{}',
  'null',
  '[]',
  '{"jwtToken":7}',
  '{"jwtToken":"a.b.c"}',
  '{"jwtToken":"a.e30.c"}',
])('a stored session of %s counts as signed out', async (stored) => {
  localStorage.setItem('authSession', stored);
  openSite('/dashboard');
  expect(await pageTitled('Login')).toBeVisible();
});
