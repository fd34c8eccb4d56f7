import { cleanup, screen, waitFor } from '@testing-library/react';
import { CODE_REFUSALS } from '@touchline/shared/contracts/auth/verification';
import { tabDraft } from '@touchline/shared/session';
import {
  anAthlete,
  aToken,
  fakeApi,
  fill,
  inputsOf,
  refusal,
  renderPage,
  reply,
  signIn,
  TALENT_OPTIONS,
} from '@touchline/shared/testing';
import EnquiryPage from './enquiry-page';

const QUERY = 'players=ash_demo&topic=appearances&place=Leeds&hours=4&date=2027-06-12';
const POLICY = { freeDays: 7, lateFeePercent: 50 };
const JOB = { 'Start time (UK)': '19:00', Brief: 'Open our terrace.' };

async function open(answers) {
  fakeApi({
    'GET /talent/options': TALENT_OPTIONS,
    'GET /talent/athlete': anAthlete(),
    'GET /enquiries/cancellationPolicy': POLICY,
    ...answers,
  });
  const user = renderPage(<EnquiryPage />, {
    url: `/enquiry?${QUERY}`,
  });
  await screen.findByText(/^About £/);
  return user;
}

test('the fee follows the estimate until another is typed', async () => {
  await open();
  expect(screen.getByLabelText('Fee')).toHaveValue('400');
  await fill({ Hours: '5' });
  expect(screen.getByLabelText('Fee')).toHaveValue('500');

  await fill({ Fee: '450' });
  await fill({ Hours: '6' });
  expect(screen.getByLabelText('Fee')).toHaveValue('450');
});

test('deliverables and photo rights are sent with the policy that was shown', async () => {
  signIn();
  const user = await open({ 'POST /enquiries/send': { guids: ['one'] } });
  await screen.findByText(/Free until 7 days before/);
  await user.click(screen.getByText('Add a Post, Video or Item'));
  await user.selectOptions(screen.getByLabelText('Photo rights'), 'paid');
  await fill({ ...JOB, What: 'Instagram post', 'How many': '2', 'For how many months': '6' });
  await user.click(screen.getByText('Send Enquiry'));

  await waitFor(() => expect(location.pathname).toBe('/enquiries/one'));
  expect(inputsOf('POST /enquiries/send')).toMatchObject([
    {
      deliverables: [{ what: 'Instagram post', quantity: '2' }],
      usage: { scope: 'paid', months: '6' },
      cancellation: POLICY,
    },
  ]);
});

test('a refused draft survives a reload, and is sent again under the same key', async () => {
  signIn();
  let user = await open({
    'POST /enquiries/send': refusal('That date and time have already passed.'),
  });
  await fill(JOB);
  await user.click(screen.getByText('Send Enquiry'));
  expect(await screen.findByRole('alert')).toHaveTextContent('already passed');

  cleanup();
  user = await open({ 'POST /enquiries/send': { guids: ['one'] } });
  await user.click(screen.getByText('Send Enquiry'));
  await waitFor(() => expect(location.pathname).toBe('/enquiries/one'));
  const [first, second] = inputsOf('POST /enquiries/send');
  expect(second).toEqual(first);
  expect(JSON.stringify(sessionStorage)).not.toContain(JOB.Brief);
});

test('a link followed again names the player, and says what an old draft has filled in', async () => {
  tabDraft('enquiry').save({
    source: QUERY,
    players: ['other'],
    topicId: anAthlete().rates[0].topicId,
    fee: '999',
    brief: 'Old brief',
  });
  const user = await open();
  expect(inputsOf('GET /talent/athlete')).toEqual([{ handle: 'ash_demo' }]);
  expect(screen.getByLabelText('Fee')).toHaveValue('999');

  await user.click(screen.getByText('Start afresh'));
  await waitFor(() => expect(screen.getByLabelText('Fee')).toHaveValue('400'));
  expect(screen.getByLabelText('Brief')).toHaveValue('');
  expect(screen.queryByText('Start afresh')).toBeNull();
});

test('changes to an enquiry that did go through can be sent as a second one', async () => {
  signIn();
  const spent = reply({ httpStatus: 422, status: 3, messages: ['It did go through.'] });
  const user = await open({ 'POST /enquiries/send': spent });
  await fill(JOB);
  await user.click(screen.getByText('Send Enquiry'));
  await screen.findByText('It did go through.');
  await user.click(screen.getByText('Send Enquiry'));

  await waitFor(() => expect(inputsOf('POST /enquiries/send')).toHaveLength(2));
  const [first, second] = inputsOf('POST /enquiries/send');
  expect(second.key).not.toBe(first.key);
});

test('a visitor needs the three ticks, and then one code sends the enquiry', async () => {
  const user = await open({
    'POST /enquiries/requestCode': null,
    'POST /enquiries/sendWithCode': ({ code }) =>
      (code === '123456'
        ? reply({
            data: { guids: ['one', 'two'], jwtToken: aToken() },
            messages: ['Sent as Test Bistro.'],
          })
        : refusal(CODE_REFUSALS.invalid))(),
  });
  await fill({
    ...JOB,
    'First Name': 'Test',
    'Last Name': 'Buyer',
    'Email Address': 'buyer@example.test',
  });
  await user.click(screen.getByText('Email me a code'));
  expect(await screen.findByText('You must be at least 18 years old')).toBeVisible();

  for (const tick of screen.getAllByRole('checkbox')) await user.click(tick);
  await user.click(screen.getByText('Email me a code'));
  const code = await screen.findByLabelText('Verification Code');
  await user.type(code, '12345{enter}');
  await waitFor(() => expect(code).toHaveAccessibleDescription(/Invalid or expired/));
  expect(code).toHaveFocus();
  await user.keyboard('6{enter}');

  await waitFor(() => expect(location.pathname).toBe('/enquiries'));
  expect(history.state.usr.notes).toEqual(['Sent as Test Bistro.']);
  expect(inputsOf('POST /enquiries/sendWithCode')).toMatchObject([
    { code: '12345' },
    { code: '123456', email: 'buyer@example.test', players: ['ash_demo'], isAdult: true },
  ]);
});
