import { screen, within } from '@testing-library/react';
import {
  aGuid,
  anAthlete,
  anOffer,
  aRequest,
  BOOKING_TERMS,
  fakeApi,
  inputsOf,
  refusal,
  renderPage,
  signIn,
} from '@touchline/shared/testing';
import RequestPage from './request-page';

const dear = anOffer({
  guid: aGuid(4),
  player: anAthlete({ name: 'Bo Demo' }),
  terms: { ...BOOKING_TERMS, feePence: 500_00, travelPence: 30_00 },
});
const choices = { topicId: 2, players: [], club: null, sport: null, career: null, category: null };
const withOffers = (...offers) => aRequest({ offers, passed: [], choices });

function open(answers) {
  signIn();
  fakeApi({ 'GET /requests/get': withOffers(dear, anOffer()), ...answers });
  return renderPage(<RequestPage />, { url: `/requests/${aGuid(5)}`, path: '/requests/:guid' });
}

test('offers come cheapest first, marked where they are over budget or leave something out', async () => {
  open();
  const [first, second] = await screen.findAllByRole('listitem');
  expect(first).toHaveAccessibleName('Offer from Ash Demo');
  expect(within(first).getByText('2 × Instagram post').tagName).toBe('DEL');
  expect(second).toHaveTextContent('£30 over budget');
});

test('an acceptance names the terms that were read, even once they have changed', async () => {
  const user = open({ 'POST /enquiries/act': refusal('The terms have changed.') });
  await user.click(await screen.findByRole('button', { name: "Accept Ash Demo's offer" }));
  const changed = anOffer({ version: 3, terms: { ...BOOKING_TERMS, feePence: 900_00 } });
  fakeApi({ 'GET /requests/get': withOffers(changed) });

  for (let time = 0; time < 2; time++) {
    await user.click(await screen.findByRole('button', { name: 'Confirm Booking' }));
    await screen.findByText('The terms have changed.');
  }
  expect(inputsOf('POST /enquiries/act').map(({ version }) => version)).toEqual([1, 1]);
});
