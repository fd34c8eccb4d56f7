import { act, screen, waitFor } from '@testing-library/react';
import { readOnboardingStep, storeOnboardingStep } from '@touchline/shared/session';
import { currentSession } from '@touchline/shared/shell';
import { aTenantStatus, fakeApi, networkFailure, signIn } from '@touchline/shared/testing';
import { openSite, pageTitled } from '../testing/open-site';

jest.mock('../remotes/import-page', () => jest.requireActual('../testing/fake-import-page'));

const answerWith = (answer) => fakeApi({ 'GET /tenants/getCurrentTenantStatus': answer });
const nextCheck = () => act(() => jest.advanceTimersByTimeAsync(60_000));
const renewLink = () => screen.queryByRole('link', { name: 'Renew' });
const expired = aTenantStatus({ subscriptionStatus: 'canceled' });

beforeEach(() => jest.useFakeTimers({ advanceTimers: 1 }));

test('expiry sends the user home and resets the wizard once, and again only after a renewal', async () => {
  signIn();
  const { guid } = currentSession().user;
  storeOnboardingStep(guid, 4);
  const user = openSite('/dashboard');
  await pageTitled('Dashboard');

  answerWith(expired);
  await nextCheck();
  await pageTitled('Feed');
  expect(renewLink()).toBeVisible();
  expect(readOnboardingStep(guid)).toBe(2);

  await user.click(screen.getAllByRole('link', { name: 'Profile' })[0]);
  await nextCheck();
  await pageTitled('Account');

  answerWith(aTenantStatus({ subscriptionStatus: 'active' }));
  await nextCheck();
  await waitFor(() => expect(renewLink()).toBeNull());

  answerWith(expired);
  await nextCheck();
  expect(await pageTitled('Feed')).toBeVisible();
});

test("a trial is judged by the server's clock, even while checks fail", async () => {
  jest.setSystemTime(new Date('2031-01-01'));
  signIn(
    {},
    {
      isTrialing: true,
      asOf: '2026-06-01T12:00:00.000Z',
      trialEndDate: '2026-06-01T12:00:50.000Z',
    },
  );
  openSite('/dashboard');
  await pageTitled('Dashboard');
  expect(renewLink()).toBeNull();

  answerWith(networkFailure);
  await nextCheck();
  expect(await pageTitled('Feed')).toBeVisible();
});
