// Apps: mfe-bookings
// Tests the commands that every project's journeys use.

import { DAY } from '@touchline/shared/contracts/constants';
import { press } from '../support/steps';

const onOwnSite = Cypress.env('releaseToken') ? it : it.skip;

it('a business cancels a booking that a factory made', () => {
  cy.make('booking').then(({ business, path }) => {
    cy.session(business.email, () => cy.login(business.email));
    cy.visit(path);
  });
  press('Cancel Booking');
  cy.findByRole('dialog').should('contain', 'Cancelling now costs nothing.');
  cy.findByLabelText('Reason').type('Rained off');
  press('Yes, Cancel Booking');
  cy.contains('main', 'Cancelled');
});

onOwnSite('a reset undoes what was made, and turns the clock back', () => {
  const found = (q) => cy.api('GET /talent/search', { q }).its('totalCount');
  cy.make('player', { lastName: 'Fleeting' });
  cy.advanceClock(2 * DAY);
  found('Fleeting').should('equal', 1);

  cy.resetSite().then(({ now }) => expect(Date.parse(now)).to.be.below(Date.now() + DAY));
  found('Fleeting').should('equal', 0);
});

describe('a candidate', () => {
  after(() => Cypress.env('candidate', null));

  onOwnSite('is still shown after cy.session and after the cookies are cleared', () => {
    cy.api('GET /releases/current').then(({ apps: { shell } }) => {
      const body = { app: shell.app, version: shell.version };
      const auth = { bearer: Cypress.env('releaseToken') };
      cy.request({ method: 'POST', url: '/api/releases/preview', auth, body }).then((reply) => {
        Cypress.env('candidate', { ...body, link: reply.body.data.url });
      });
    });
    const isPreview = () => cy.get('a[href="/preview/exit"]').should('exist');

    cy.session('player', () => cy.login('player@demo.test'));
    cy.visit('/terms');
    isPreview();
    cy.clearAllCookies();
    cy.reload();
    isPreview();
  });
});
