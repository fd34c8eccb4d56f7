import { cleanup, screen, waitFor } from '@testing-library/react';
import {
  aGuid,
  aToken,
  fakeApi,
  fill,
  inputsOf,
  refusal,
  renderPage,
  signIn,
  TALENT_OPTIONS,
} from '@touchline/shared/testing';
import NewRequestPage from './new-request-page';

const SEARCH = 'topic=appearances&place=Leeds&budget=500&sport=rugby&date=2027-03-06';

function open(answers) {
  fakeApi({
    'GET /talent/options': TALENT_OPTIONS,
    'GET /enquiries/cancellationPolicy': { freeDays: 7, lateFeePercent: 50 },
    ...answers,
  });
  return renderPage(<NewRequestPage />, { url: `/request?${SEARCH}` });
}

test("a visitor's request is filled in from their search, outlasts a reload, and goes with one code", async () => {
  let user = open({
    'POST /requests/requestCode': null,
    'POST /requests/sendWithCode': { guid: aGuid(5), jwtToken: aToken() },
  });
  await user.click(await screen.findByLabelText('My date is flexible'));
  await user.click(screen.getByLabelText('Saturday'));
  await fill({ 'Latest date': '2027-03-31', Brief: 'Open our terrace.' });
  await fill({ 'First Name': 'Al', 'Last Name': 'Test', 'Email Address': 'al@example.test' });
  for (const tick of [/terms of service/, /privacy policy/, /18 or over/]) {
    await user.click(screen.getByLabelText(tick));
  }
  await user.click(screen.getByRole('button', { name: 'Email me a code' }));
  await screen.findByLabelText('Verification Code');

  cleanup();
  user = open();
  await fill({ 'Verification Code': '123456' });
  await user.click(screen.getByRole('button', { name: 'Send Request' }));

  await waitFor(() => expect(location.pathname).toBe(`/requests/${aGuid(5)}`));
  expect(inputsOf('POST /requests/sendWithCode')).toMatchObject([
    {
      ...{ audience: 'open', topicId: 2, place: 'Leeds', budget: '500', sport: 'rugby' },
      ...{ firstDay: '2027-03-06', lastDay: '2027-03-31', weekdays: [5], code: '123456' },
    },
  ]);
});

test('a range that was switched off is not sent, and a refusal loses nothing', async () => {
  signIn();
  const user = open({ 'POST /requests/send': refusal('Close one first.') });
  await user.click(await screen.findByLabelText('My date is flexible'));
  await fill({ 'Latest date': '2027-03-31', Brief: 'Open our terrace.' });
  await user.click(screen.getByLabelText('My date is flexible'));
  await user.click(screen.getByRole('button', { name: 'Send Request' }));

  expect(await screen.findByText('Close one first.')).toBeVisible();
  expect(inputsOf('POST /requests/send')[0]).not.toHaveProperty('lastDay');
  expect(screen.getByLabelText('Brief')).toHaveValue('Open our terrace.');
});
