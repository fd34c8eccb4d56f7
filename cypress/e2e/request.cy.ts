// Apps: mfe-bookings, mfe-marketing

import { becomeVisitor, press, type } from '../support/steps';

const buyerEmail = 'bistro@example.test';

const follow = (name: string | RegExp) => cy.findByRole('link', { name }).click();

let year: number;

before(function () {
  // Emptying a site is for one that may be reset.
  if (!Cypress.env('resetsEachSpec')) this.skip();
  cy.resetSite({ empty: true }).then(({ now }) => {
    year = new Date(now).getUTCFullYear() + 1;
  });
});

after(() => {
  if (Cypress.env('resetsEachSpec')) cy.resetSite();
});

function joinAndOffer(firstName: string, town: string, fee: string) {
  const email = `${firstName.toLowerCase()}@example.test`;
  cy.make('player', { firstName, lastName: 'Example', email, profile: { town } });
  cy.login(email);
  cy.visit('/opportunities');
  cy.findByRole('list', { name: 'Opportunities' })
    .should('contain', `A Saturday in March ${year}`)
    .and('contain', '£500')
    .and('contain', town === 'Leeds' ? 'Local' : 'miles away');
  cy.checkPage();

  follow('Offer my price');
  cy.findByLabelText('What').should('have.value', 'Instagram post');
  type('Fee', `{selectall}${fee}`);
  type('Start time (UK)', '11:00');
  cy.checkPage();
  press('Send Offer');
  cy.findByRole('heading', { name: 'Your offer' });
  becomeVisitor();
}

it('a search that finds nobody becomes a request, two offers and one booking', () => {
  cy.viewport(375, 800);
  cy.visit('/find-talent?sport=rugby&topic=appearances&place=Leeds&hours=2&budget=500');
  cy.contains('No athletes yet');
  follow('Post a Request');

  cy.findByLabelText('Place').should('have.value', 'Leeds');
  cy.findByLabelText(/^Budget/).should('have.value', '500');
  cy.findByLabelText('Sport').should('have.value', 'rugby');
  cy.findByLabelText('My date is flexible').check();
  type('Earliest date', `${year}-03-01`);
  type('Latest date', `${year}-03-31`);
  cy.findByLabelText('Saturday').check();
  type('Brief', 'Please open our new terrace.');
  press('Add a Post, Video or Item');
  type('What', 'Instagram post');
  type('How many', '{selectall}2');
  cy.findByLabelText('Photo rights').select('own');
  type('First Name', 'Alex');
  type('Last Name', 'Example');
  type(/^Company Name/, 'Example Bistro');
  type('Email Address', buyerEmail);
  for (const tick of [/terms of service/, /privacy policy/, /18 or over/])
    cy.findByLabelText(tick).check();
  cy.checkPage();
  press('Email me a code');
  cy.readMail(buyerEmail, /\b(\d{6})\b/).then((code) => type('Verification Code', code));
  press('Send Request');
  cy.contains('No offers yet');
  becomeVisitor();

  joinAndOffer('Robin', 'Leeds', '450');
  joinAndOffer('Sasha', 'York', '520');

  cy.readMail(buyerEmail, /(\/requests\/[\w-]+)/).then((path) => cy.visit(path));
  press('Email me a code');
  type('Email Address', buyerEmail);
  press('Send code');
  cy.readMail(buyerEmail, /Your login code[^]*?\b(\d{6})\b/).then((code) =>
    type('Verification Code', `${code}{enter}`),
  );
  cy.findByRole('listitem', { name: 'Offer from Sasha Example' }).should(
    'contain',
    '£20 over budget',
  );
  cy.checkPage();
  press("Accept Robin Example's offer");
  press('Confirm Booking');
  cy.contains('You have booked 1 player. This request has been filled.');

  cy.findByRole('listitem', { name: 'Offer from Robin Example' }).within(() =>
    follow('Open the enquiry'),
  );
  cy.findByRole('list', { name: 'Deliverables' }).should('contain', '2 × Instagram post');
  cy.get('main')
    .should('contain', 'Booked')
    .and('contain', "The buyer's own channels, for 12 months");

  cy.readMail('sasha@example.test', /The buyer has booked someone else/);
  cy.login('sasha@example.test');
  cy.visit('/enquiries');
  cy.contains('li', 'Example Bistro').should('contain', 'Closed');
});
