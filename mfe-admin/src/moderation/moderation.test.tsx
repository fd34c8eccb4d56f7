import { screen, waitFor, within } from '@testing-library/react';
import {
  aThread,
  aThreadEvent,
  fakeApi,
  inputsOf,
  listOf,
  refusal,
  renderPage,
  signIn,
} from '@touchline/shared/testing';
import ClubsPage from './clubs-page';
import DisputePage from './dispute-page';
import ProfilesPage from './profiles-page';
import ReportedPage from './reported-page';

const AT = '2026-06-01T12:00:00Z';
const ASH = { id: 2, name: 'Ash Demo' };
const POST = {
  ...{ kind: 'post', id: 4, author: ASH, organisation: ASH, path: '/athletes/ash' },
  ...{ text: 'Buy my boots', link: null, rating: null, media: [], canRemove: true },
  ...{ reportCount: 1, latestReportId: 9 },
  reports: [{ id: 9, reason: 'spam', details: null, reporter: null, createdAt: AT }],
};

beforeEach(() => {
  signIn({ isHost: 'true' });
  fakeApi({
    'GET /moderation/waiting': [],
    'GET /hostRequests/waiting': { unanswered: 0, reported: 0 },
    'GET /moderation/clubs': listOf(),
    'GET /moderation/reported': listOf(POST),
  });
});

test('a post is removed only once that is confirmed', async () => {
  const user = renderPage(<ReportedPage />);
  await user.click(await screen.findByRole('button', { name: 'Remove Post' }));
  fakeApi({ 'POST /moderation/decide': null, 'GET /moderation/reported': listOf() });
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Remove Post' }));

  expect(await screen.findByText('The post has been removed.')).toBeVisible();
  expect(screen.getByText('No open reports')).toBeVisible();
  expect(inputsOf('POST /moderation/decide')).toEqual([
    { kind: 'post', id: 4, latestReportId: 9, decision: 'remove' },
  ]);
});

test('a host who comes second is told, and sees the queue as it now is', async () => {
  const user = renderPage(<ReportedPage />);
  const dismiss = await screen.findByRole('button', { name: 'Dismiss' });
  fakeApi({
    'POST /moderation/decide': refusal('Too late.'),
    'GET /moderation/reported': listOf(),
  });
  await user.click(dismiss);

  expect(await screen.findByText('No open reports')).toBeVisible();
  expect(screen.getByText('Too late.')).toBeVisible();
});

test('a hidden profile can be found and shown again', async () => {
  const profile = {
    ...ASH,
    handle: 'ash',
    sport: null,
    town: null,
    isVerified: false,
    isHidden: true,
  };
  fakeApi({ 'GET /moderation/profiles': listOf(profile), 'POST /talent/moderate': null });
  const user = renderPage(<ProfilesPage />, { url: '/profiles?standing=hidden' });
  await user.click(await screen.findByRole('switch', { name: 'Ash Demo hidden' }));

  await waitFor(() =>
    expect(inputsOf('POST /talent/moderate')).toEqual([{ id: 2, hidden: false }]),
  );
  expect(inputsOf('GET /moderation/profiles')[0]).toEqual({ standing: 'hidden', page: '1' });
});

test('hiding a profile asks first', async () => {
  const profile = { ...ASH, handle: 'ash', sport: null, town: null, isVerified: false };
  fakeApi({
    'GET /moderation/profiles': listOf({ ...profile, isHidden: false }),
    'POST /talent/moderate': null,
  });
  const user = renderPage(<ProfilesPage />);
  for (const name of ['Cancel', 'Hide Profile']) {
    await user.click(await screen.findByRole('switch', { name: 'Ash Demo hidden' }));
    expect(inputsOf('POST /talent/moderate')).toEqual([]);
    await user.click(screen.getByRole('button', { name }));
  }
  await waitFor(() => expect(inputsOf('POST /talent/moderate')).toEqual([{ id: 2, hidden: true }]));
});

test('a dispute is settled for part of the fee, but for no more than was agreed', async () => {
  const dispute = aThread({ status: 'Disputed', reader: 'host' });
  fakeApi({ 'GET /disputes/get': dispute, 'POST /disputes/settle': null });
  const user = renderPage(<DisputePage />, { url: `/d/${dispute.guid}`, path: '/d/:guid' });
  await user.click(await screen.findByRole('radio', { name: /part of the fee/ }));
  await user.type(screen.getByLabelText('Reason'), 'Half');
  await user.type(screen.getByLabelText('Fee owed'), '2000{enter}');
  await screen.findByText('It cannot be more than the £400 agreed');
  await user.type(screen.getByLabelText('Fee owed'), '{backspace}{enter}');

  await screen.findByText(/The booking is completed/);
  expect(inputsOf('POST /disputes/settle')).toMatchObject([
    { action: 'settleCompleted', fee: '200' },
  ]);
});

test('a dispute is settled with an outcome and a reason, which survives a refusal', async () => {
  const dispute = aThread({
    status: 'Disputed',
    reader: 'host',
    events: [aThreadEvent({ kind: 'dispute', text: 'Left early' })],
  });
  fakeApi({
    'GET /disputes/get': dispute,
    'POST /disputes/settle': refusal('Not now.'),
  });
  const user = renderPage(<DisputePage />, { url: `/d/${dispute.guid}`, path: '/d/:guid' });
  const submit = () => user.click(screen.getByRole('button', { name: 'Settle Dispute' }));
  await screen.findByText('Left early');
  await submit();
  expect(await screen.findByText('Please choose an outcome')).toBeVisible();

  await user.click(screen.getByRole('radio', { name: /Cancel the booking/ }));
  await user.type(screen.getByLabelText('Reason'), 'No show');
  await submit();
  await screen.findByText('Not now.');
  fakeApi({ 'POST /disputes/settle': null });
  await submit();

  expect(await screen.findByText(/The booking is cancelled/)).toBeVisible();
  expect(inputsOf('POST /disputes/settle')[1]).toEqual({
    guid: dispute.guid,
    action: 'settleCancelled',
    text: 'No show',
  });
  expect(inputsOf('GET /disputes/get')).toHaveLength(1);
});

test('a club is verified under the name that was shown, and leaves the list', async () => {
  const club = {
    id: 5,
    guid: 'g',
    name: 'Test Rovers',
    town: 'Leeds',
    website: null,
    ownerEmail: 'sec@club.test',
    isVerified: false,
    hasPage: true,
    invitationsWaiting: 3,
  };
  fakeApi({ 'GET /moderation/clubs': listOf(club) });
  const user = renderPage(<ClubsPage />);
  const verify = await screen.findByRole('button', { name: 'Verify Test Rovers' });
  fakeApi({ 'POST /moderation/verifyClub': null, 'GET /moderation/clubs': listOf() });
  await user.click(verify);

  expect(await screen.findByText('Test Rovers is now verified.')).toBeVisible();
  expect(await screen.findByText('No clubs to show')).toBeVisible();
  expect(inputsOf('POST /moderation/verifyClub')).toEqual([
    { id: 5, name: 'Test Rovers', verified: true },
  ]);
});
