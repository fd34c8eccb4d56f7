import { cleanup, screen, waitFor } from '@testing-library/react';
import {
  anAthlete,
  aToken,
  fakeApi,
  fill,
  inputsOf,
  refusal,
  renderPage,
  signIn,
  TALENT_OPTIONS,
} from '@touchline/shared/testing';
import EnquiryPage from './enquiry-page';

const JOB = { 'Start time (UK)': '19:00', Brief: 'Open our terrace.' };

async function open(answers) {
  fakeApi({
    'GET /talent/options': TALENT_OPTIONS,
    'GET /talent/athlete': anAthlete(),
    ...answers,
  });
  const user = renderPage(<EnquiryPage />, {
    url: '/enquiry?players=ash_demo&topic=appearances&place=Leeds&hours=4&date=2027-06-12',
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
  expect(sessionStorage.getItem('enquiryDraft')).toBeNull();
});

test('a visitor needs the three ticks, and then one code sends the enquiry', async () => {
  const user = await open({
    'POST /enquiries/requestCode': null,
    'POST /enquiries/sendWithCode': { guids: ['one', 'two'], jwtToken: aToken() },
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
  await user.type(await screen.findByLabelText('Verification Code'), '123456{enter}');

  await waitFor(() => expect(location.pathname).toBe('/enquiries'));
  expect(inputsOf('POST /enquiries/sendWithCode')).toMatchObject([
    { code: '123456', email: 'buyer@example.test', players: ['ash_demo'], isAdult: true },
  ]);
});
