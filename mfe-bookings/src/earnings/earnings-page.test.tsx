import { screen, within } from '@testing-library/react';
import { aGuid, fakeApi, inputsOf, renderPage, signIn } from '@touchline/shared/testing';
import EarningsPage from './earnings-page';

function aStatement(outstandingPence) {
  const totals = {
    feePence: 600_00,
    clubSharePence: 120_00,
    netPence: 480_00,
    travelPence: 0,
    outstandingPence,
  };
  return {
    payee: 'club',
    month: '2027-01',
    thisMonth: '2027-01',
    totals,
    payers: [{ ...totals, id: 1, name: 'Test Player', bookings: 1 }],
    lines: [
      {
        ...totals,
        guid: aGuid(3),
        reference: 'B000001',
        topic: 'Golf',
        payer: 'Test Player',
        isClubPaid: false,
        completedAt: '2027-01-05T12:00:00.000Z',
      },
    ],
    months: [{ month: '2027-01', earnedPence: 120_00, outstandingPence }],
  };
}

test('a club sees a year of shares, and marks one received', async () => {
  signIn();
  fakeApi({
    'GET /earnings/statement': aStatement(120_00),
    'GET /earnings/paymentDetails': { paymentDetails: null },
    'POST /earnings/markReceived': null,
  });
  const user = renderPage(<EarningsPage />);

  const bars = within(
    await screen.findByRole('list', { name: 'Club share by month' }),
  ).getAllByRole('listitem');
  expect([bars[0].textContent, bars[11].textContent]).toEqual(['Feb 2026: £0', 'Jan 2027: £120']);

  await user.click(screen.getByText('Mark Received'));
  fakeApi({ 'GET /earnings/statement': aStatement(0) });
  await user.click(await screen.findByText('Yes, Received'));
  expect(await screen.findByText('Received')).toBeVisible();
  expect(inputsOf('POST /earnings/markReceived')).toEqual([{ guid: aGuid(3) }]);
});
