// Apps: mfe-bookings

import { DAY, MINUTE } from '@touchline/shared/contracts/constants';
import { becomeVisitor, press, type } from '../support/steps';

const figure = (label) => cy.contains('dt', new RegExp(`^${label}`)).parent();

function pay(sum) {
  press(`Pay ${sum} by Card`);
  cy.findByRole('heading', { name: 'Test checkout' });
  press(`Pay ${sum}`);
  cy.contains('Payment received');
}

function expectBalanceAtStripe({ email }, sum) {
  cy.login(email);
  cy.api('POST /payoutAccount/openDashboard', {}).then(({ url }) => cy.visit(url));
  figure('Balance').find('dd').should('have.text', sum);
}

function expectOnStatement(column, sum) {
  cy.visit('/earnings');
  cy.findByRole('table', { name: 'Completed bookings' })
    .contains('tr', 'Paid by card')
    .find(`[data-header="${column}"]`)
    .should('have.text', sum);
}

function expectDocument(name, label, sum) {
  cy.findByRole('link', { name }).click();
  cy.findByRole('region', { name }).within(() => figure(label).should('contain', sum));
}

const makeClub = () => cy.make('club', { option: 1, players: 1, payouts: true });
const book = ({ email }, terms) =>
  cy.make('booking', { player: { email }, fee: 600, card: 'unpaid', inDays: 3, ...terms });

it('a buyer pays £625 by card, and after completion the player has £505 and the club £120', () => {
  makeClub().then((club) =>
    book(club.players[0], { travel: 25 }).then(({ business, player, path }) => {
      cy.login(business.email);
      cy.visit(path);
      cy.findByRole('button', { name: 'Copy Pay Link' });
      cy.checkPage();
      pay('£625');

      cy.advanceClock(4 * DAY);
      expectBalanceAtStripe(player, '£0');
      cy.login(business.email);
      cy.visit(path);
      press('Confirm It Took Place');
      press('Yes, Complete');
      cy.findByRole('button', { name: 'Leave Review' });
      cy.advanceClock(MINUTE);

      expectBalanceAtStripe(player, '£505');
      expectOnStatement('Yours', '£505');
      expectBalanceAtStripe(club, '£120');
      expectOnStatement('Club share', '£120');
    }),
  );
});

it('a colleague pays by the link, and cancelling three days ahead refunds half the fee and the travel', () => {
  makeClub().then((club) =>
    book(club.players[0], { travel: 25 }).then(({ business, path }) => {
      becomeVisitor();
      cy.advanceClock(MINUTE);
      cy.readMail(business.email, /(\/pay\/[\w-]+)/).then((link) => cy.visit(link));
      cy.findByRole('button', { name: /^Invoice INV-/ });
      cy.checkPage();
      pay('£625');

      cy.login(business.email);
      cy.visit(path);
      press('Cancel Booking');
      cy.findByRole('dialog').should('contain', '£300');
      type('Reason', 'The venue has flooded.');
      press('Yes, Cancel Booking');
      cy.contains('You cancelled the booking');
      cy.advanceClock(MINUTE);

      cy.reload();
      figure('Refunded').should('contain', '£325');
      expectDocument(/^Credit note CN-/, 'Total credited', '£325.00');
    }),
  );
});

it("a VAT-registered player's invoice for £600 totals £720", () => {
  cy.make('player', { payouts: true }).then((player) => {
    cy.login(player.email);
    cy.api('POST /invoices/saveDetails', {
      address: '1 Example Street\nLeeds',
      vatNumber: 'GB123456789',
    });

    book(player, {}).then(({ business, path }) => {
      cy.login(business.email);
      cy.visit(path);
      cy.findByRole('button', { name: 'Pay £720 by Card' });
      expectDocument(/^Invoice INV-/, 'Total', '£720.00');
      figure('VAT at 20%').should('contain', '£120.00');
    });
  });
});
