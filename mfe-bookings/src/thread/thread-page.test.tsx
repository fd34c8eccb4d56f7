import { act, screen, waitFor, within } from '@testing-library/react';
import { invalidate } from '@touchline/shared/api';
import {
  aMatch,
  aThread,
  aThreadEvent,
  BOOKING_TERMS,
  fakeApi,
  fill,
  inputsOf,
  refusal,
  renderPage,
  searchResults,
  signIn,
} from '@touchline/shared/testing';
import ThreadPage from './thread-page';

const GET = 'GET /enquiries/get';
const ACT = 'POST /enquiries/act';
const { guid } = aThread();

function open(overrides, answers) {
  signIn();
  fakeApi({ [GET]: aThread(overrides), [ACT]: null, ...answers });
  const user = renderPage(<ThreadPage />, { url: `/enquiries/${guid}`, path: '/enquiries/:guid' });
  return async (name) => user.click(await screen.findByRole('button', { name }));
}

test('a player sees the share and their take-home, and opening the thread reads it', async () => {
  open({ unread: 1 }, { 'POST /enquiries/markRead': null });

  expect((await screen.findByText('Your take-home')).parentElement).toHaveTextContent('£320');
  expect(screen.getByText('20% to Test Club').parentElement).toHaveTextContent('£80');
  await waitFor(() => expect(inputsOf('POST /enquiries/markRead')).toEqual([{ guid, eventId: 1 }]));
});

test('a counter-offer starts from the terms in London time, and is kept when refused', async () => {
  const press = open({}, { [ACT]: refusal('The player is already booked at that time.') });
  await press('Counter-offer');
  await fill({ Fee: '£600' });
  await press('Send Offer');

  expect(await screen.findByRole('alert')).toHaveTextContent('already booked');
  expect(screen.getByLabelText('Fee')).toHaveValue('£600');
  expect(inputsOf(ACT)).toMatchObject([
    { version: 1, terms: { date: '2027-06-12', time: '19:00', fee: '£600' } },
  ]);
});

test('accepting a stale offer shows the new one before it can be accepted', async () => {
  const press = open({}, { [ACT]: refusal('The terms have changed.') });
  await press('Accept');
  const terms = { ...BOOKING_TERMS, feePence: 300_00 };
  fakeApi({
    [GET]: aThread({
      version: 3,
      terms,
      events: [aThreadEvent(), aThreadEvent({ id: 2, kind: 'counter', terms })],
    }),
  });
  await press('Confirm Booking');

  expect(await within(screen.getByRole('dialog')).findByRole('insertion')).toHaveTextContent(
    '£300',
  );
  await press('Confirm Booking');
  await waitFor(() => expect(inputsOf(ACT).map(({ version }) => version)).toEqual([1, 3]));
});

test('a proposal shows the one that has arrived meanwhile, before it can replace it', async () => {
  const booked = { status: 'Booked', actions: ['proposeChange'] };
  const press = open(booked, { [ACT]: refusal('The terms have changed.') });
  await press('Propose a Change');
  await fill({ Fee: '£600' });
  const proposal = { ...BOOKING_TERMS, feePence: 300_00 };
  fakeApi({ [GET]: aThread({ ...booked, version: 2, proposal }) });
  await press('Send Proposal');

  const dialog = within(screen.getByRole('dialog'));
  expect(await dialog.findByRole('insertion')).toHaveTextContent('£300');
  expect(dialog.getByLabelText('Fee')).toHaveValue('£600');
});

test('cancelling shows its cost first, and again if it has risen meanwhile', async () => {
  const booked = { status: 'Booked', reader: 'buyer', actions: ['cancel'] };
  const press = open({ ...booked, cancellationFeePence: 0 }, { [ACT]: refusal('It has risen.') });
  await press('Cancel Booking');
  expect(screen.getByText('Cancelling now costs nothing.')).toBeVisible();
  await fill({ Reason: 'Rain' });
  fakeApi({ [GET]: aThread({ ...booked, cancellationFeePence: 200_00 }) });
  await press('Yes, Cancel Booking');

  await screen.findByText('Cancelling now costs £200 of the £400 fee.');
  await press('Yes, Cancel Booking');
  await waitFor(() =>
    expect(inputsOf(ACT).map((input) => input.cancellationFeePence)).toEqual([0, 200_00]),
  );
});

test('a player marks a deliverable done with its link', async () => {
  const MARK = 'POST /enquiries/markDelivered';
  const terms = { ...BOOKING_TERMS, deliverables: [{ what: 'Post', quantity: 1 }] };
  const press = open({ status: 'Booked', actions: [], terms }, { [MARK]: null });
  await press('Mark Done: Post');
  await fill({ Link: 'example.com/p/1' });
  const deliveries = [{ what: 'Post', links: ['https://example.com/p/1'], doneAt: terms.endsAt }];
  fakeApi({ [GET]: aThread({ status: 'Booked', actions: [], terms, deliveries }) });
  await press("Yes, It's Done");

  expect(await screen.findByRole('link', { name: 'example.com/p/1' })).toBeVisible();
  expect(inputsOf(MARK)).toEqual([{ guid, what: 'Post', links: 'example.com/p/1' }]);
});

test('a proposal is compared with the agreed terms, not with one that was dropped', async () => {
  const proposing = (id, feePence) =>
    aThreadEvent({
      id,
      kind: 'proposeChange',
      text: `No. ${id}`,
      terms: { ...BOOKING_TERMS, feePence },
    });
  open({ status: 'Booked', events: [aThreadEvent(), proposing(2, 500_00), proposing(3, 450_00)] });
  expect((await screen.findByText('No. 3')).closest('li')).toHaveTextContent('Fee£450 was £400');
});

test('a blocked day is shown with the offer, and again before accepting', async () => {
  const warning = 'You have blocked 12/06/2027.';
  const press = open({ warning });
  expect(await screen.findByText(warning)).toBeVisible();
  await press('Accept');
  expect(within(screen.getByRole('dialog')).getByText(warning)).toBeVisible();
});

test('a refresh asks only for new events, and keeps the earlier ones', async () => {
  open({ events: [aThreadEvent({ id: 4, kind: 'message', text: 'Earlier' })] });
  await screen.findAllByText('Earlier');
  fakeApi({
    [GET]: aThread({ events: [aThreadEvent({ id: 9, kind: 'message', text: 'Later' })] }),
  });
  await act(() => invalidate(GET));

  const conversation = (await screen.findByText('Later')).closest('ol');
  expect(conversation).toHaveTextContent(/Earlier.*Later/);
  expect(inputsOf(GET).at(-1)).toEqual({ guid, afterEventId: '4' });
});

test('a decline suggests other players of the same sport', async () => {
  const list = [
    aMatch({ name: 'Other Player', handle: 'other', estimatePence: 200_00 }),
    aMatch({ id: 8, handle: 'test_player' }),
  ];
  open(
    { reader: 'buyer', status: 'Declined', actions: [], waitingFor: null },
    { 'GET /talent/search': searchResults(list) },
  );

  const link = await screen.findByRole('link', { name: /^Enquire:/ });
  expect(link).toHaveAttribute(
    'href',
    expect.stringMatching(/^\/enquiry\?players=other&topic=2&place=Leeds/),
  );
  expect(inputsOf('GET /talent/search')).toMatchObject([{ sport: 'golf' }]);
});
