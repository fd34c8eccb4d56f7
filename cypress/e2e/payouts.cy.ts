// Apps: mfe-bookings

import { press } from '../support/steps';

it('a player sets up payouts at Stripe, is restricted, and gives what is missing', () => {
  cy.make('player', {}).then(({ email }) => cy.login(email));
  cy.visit('/account/payouts');
  press('Set up payouts');
  cy.findByLabelText('Stripe restricts the account').check();
  press('Submit');

  cy.findByText('Restricted');
  cy.findByText('Photo ID, such as a passport or driving licence');
  cy.checkPage();
  press('Give the details');
  press('Submit');

  cy.findByText('Ready');
  press('Bank details at Stripe');
  cy.findByRole('heading', { name: 'Your test payouts' });
});
