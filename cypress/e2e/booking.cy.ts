// Apps: mfe-bookings, mfe-marketing, mfe-auth

import { DAY } from '@touchline/shared/contracts/constants';
import { becomeVisitor, press, type } from '../support/steps';

const buyerEmail = `bistro_${Date.now()}@example.test`;

const follow = (name) => cy.findByRole('link', { name }).click();
const figure = (label) => cy.contains('dt', new RegExp(`^${label}$`)).parent();

let club, player, date;

before(() => {
  cy.make('club', { option: 1, players: 1 }).then((made) => {
    club = made;
    [player] = made.players;
  });
  // The site's clock may have been moved, so the day is counted from its own.
  cy.advanceClock(0).then(({ now }) => {
    date = new Date(Date.parse(now) + 4 * DAY).toISOString().slice(0, 10);
  });
});

it('one enquiry to three players becomes one booking, and the club sees its share', () => {
  cy.viewport(375, 800);
  cy.visit(
    `/find-talent?sport=rugby&career=former&topic=appearances&place=Leeds&miles=25&hours=2&budget=500&date=${date}`,
  );
  press(`Shortlist ${player.name}`);
  for (const picked of [2, 3]) {
    cy.get('button[aria-label^="Shortlist"][aria-pressed="false"]').first().click();
    cy.findByRole('region', { name: 'Shortlist' }).should('contain', `${picked} players`);
  }
  follow('Enquire with all');

  type('Start time (UK)', '19:00');
  type('Brief', 'Please open our new terrace.');
  press('Add a Post, Video or Item');
  type('What', 'Instagram post');
  cy.findByLabelText('Photo rights').select('own');
  cy.reload();
  cy.findByLabelText('What').should('have.value', 'Instagram post');
  cy.findByLabelText('Brief').should('have.value', 'Please open our new terrace.');
  cy.findByLabelText('Place').should('have.value', 'Leeds');
  cy.findByRole('list', { name: 'Chosen players' }).should('contain', 'About £400');
  type('First Name', 'Alex');
  type('Last Name', 'Example');
  type('Company Name', 'Example Bistro');
  type('Email Address', buyerEmail);
  for (const tick of [/terms of service/, /privacy policy/, /18 or over/])
    cy.findByLabelText(tick).check();
  cy.checkPage();
  press('Email me a code');
  cy.readMail(buyerEmail, /\b(\d{6})\b/).then((code) => type('Verification Code', code));
  press('Send Enquiry');
  cy.findByRole('list', { name: 'Enquiries' }).children().should('have.length', 3);
  cy.contains('It has gone to 3 players');

  cy.login(player.email);
  cy.visit('/enquiries');
  cy.contains('li', 'Example Bistro').should('contain', 'Your turn').and('contain', '1 unread');
  follow('Example Bistro');
  press('Counter-offer');
  type('Fee', '{selectall}£600');
  cy.findByRole('dialog').should('contain', '−£120').and('contain', '£480');
  press('Send Offer');
  cy.contains('You made a counter-offer');

  becomeVisitor();
  cy.readMail(buyerEmail, /counter-offer[^]*(\/enquiries\/[\w-]+)/).then((path) => cy.visit(path));
  press('Email me a code');
  type('Email Address', buyerEmail);
  press('Send code');
  cy.readMail(buyerEmail, /Your login code[^]*?\b(\d{6})\b/).then((code) =>
    type('Verification Code', `${code}{enter}`),
  );
  cy.contains('ins', '£600');
  cy.checkPage();
  press('Accept');
  press('Confirm Booking');
  cy.findByRole('link', { name: player.email });
  cy.findByRole('list', { name: 'Deliverables' }).should('contain', '1 × Instagram post');
  figure('Photo rights').should('contain', 'for 12 months');

  cy.advanceClock(5 * DAY);
  cy.visit('/enquiries');
  cy.get('main li:contains("Closed")').should('have.length', 2);
  follow(player.name);
  press('Confirm It Took Place');
  press('Yes, Complete');
  cy.findByRole('button', { name: 'Leave Review' });

  cy.login(club.email);
  cy.visit('/earnings');
  cy.findByRole('table', { name: 'Statement by player' })
    .contains('tr', player.name)
    .find('[data-header="Club share"]')
    .should('have.text', '£120');
  cy.checkPage();

  cy.login(player.email);
  cy.visit('/earnings');
  figure('Club share').should('contain', '£120');
  figure('Net').should('contain', '£480');
});
