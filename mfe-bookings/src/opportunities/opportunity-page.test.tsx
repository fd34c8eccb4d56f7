import { screen } from '@testing-library/react';
import {
  aGuid,
  anOffer,
  aRequest,
  fakeApi,
  fill,
  inputsOf,
  renderPage,
  signIn,
} from '@touchline/shared/testing';
import OpportunityPage from './opportunity-page';

const opportunity = aRequest({
  ...{ miles: 22, reason: null, isPassed: false, offer: null, obstacle: null, buyerRating: null },
  estimatePence: 400_00,
  club: { name: 'Aire Otters', option: 1 },
});

test("an offer starts from the request and the player's rate, and must be for a day that was asked for", async () => {
  signIn();
  fakeApi({
    'GET /opportunities/get': opportunity,
    'GET /enquiries/cancellationPolicy': { freeDays: 7, lateFeePercent: 50 },
    'POST /opportunities/offer': { guid: aGuid(3) },
  });
  const user = renderPage(<OpportunityPage />, { url: `/o/${aGuid(5)}`, path: '/o/:guid' });
  expect(await screen.findByLabelText('Date')).toHaveValue('2027-06-05');
  expect(screen.getByText('Your take-home').parentElement).toHaveTextContent('£320');

  await fill({ Date: '2027-06-11' });
  await user.click(screen.getByRole('button', { name: 'Send Offer' }));
  expect(await screen.findByText('They asked for: A Saturday in June 2027')).toBeVisible();

  await fill({ Date: '2027-06-12' });
  fakeApi({ 'GET /opportunities/get': { ...opportunity, offer: anOffer(), obstacle: 'Made.' } });
  await user.click(screen.getByRole('button', { name: 'Send Offer' }));
  expect(await screen.findByRole('heading', { name: 'Your offer' })).toBeVisible();
  expect(inputsOf('POST /opportunities/offer')).toMatchObject([
    {
      terms: {
        fee: '400',
        time: '19:00',
        deliverables: [{ what: 'Instagram post', quantity: '2' }],
      },
    },
  ]);
});
