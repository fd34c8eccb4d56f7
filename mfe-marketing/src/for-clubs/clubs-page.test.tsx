import { fireEvent, screen, within } from '@testing-library/react';
import { fakeApi, renderPage, signIn } from '@touchline/shared/testing';
import ClubsPage from './clubs-page';

async function yearsFor({ players, bookings, fee }) {
  renderPage(<ClubsPage />);
  const years = await screen.findByRole('list', { name: 'What the club keeps in a year' });
  const slide = (label, value) =>
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  slide('Players', players);
  slide('Bookings per player a year', bookings);
  slide('Average fee', fee);
  return within(years).getAllByRole('listitem');
}

beforeEach(() => fakeApi({ 'GET /payments/getPlan': { annualPricePence: 100_00, trialDays: 30 } }));

it("works out each option from the club's figures and the site's price", async () => {
  const [full, promote, nothing] = await yearsFor({ players: 2, bookings: 1, fee: 600 });

  expect(full).toHaveTextContent('Earns most£120£240 share, less £120 of subscriptions');
  expect(promote).toHaveTextContent('£90Nothing to pay');
  expect(nothing).toHaveTextContent('£12Nothing to pay');
});

it('shows a loss when subscriptions cost more than the share', async () => {
  const [full, promote] = await yearsFor({ players: 10, bookings: 1, fee: 100 });

  expect(full).toHaveTextContent('-£400');
  expect(promote).toHaveTextContent('Earns most£75');
});

it('leads a visitor to the club signup', async () => {
  renderPage(<ClubsPage />);
  await screen.findByLabelText('Players');
  const [link] = screen.getAllByRole('link', { name: 'Register your club' });
  expect(link.pathname).toBe('/signup-charity');
});

it('offers no signup to someone who is signed in', async () => {
  signIn();
  renderPage(<ClubsPage />);
  await screen.findByLabelText('Players');
  expect(screen.queryByRole('link', { name: 'Register your club' })).toBeNull();
});
