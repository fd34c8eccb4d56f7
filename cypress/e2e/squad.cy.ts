// Apps: mfe-users, mfe-account

import { isAt, press, type } from '../support/steps';

it('a club invites from a mail, and confirms a player who came by its join link', () => {
  const [club, player, ann, bo] = ['club', 'player', 'ann', 'bo'].map(
    (name) => `${name}_${Date.now()}@example.test`,
  );
  cy.make('club', { email: club, players: 0 });
  cy.make('player', { email: player, firstName: 'Robin', lastName: 'Newcomer' });

  cy.login(club);
  cy.visit('/squad');
  press('Invite players');
  type('Players', `Lee, Ann <${ann}>; ${bo}`);
  press('Preview');
  cy.findByLabelText('Add them to a group (optional)').type('Former');
  press('Invite 2 players');
  cy.findByText('2 players invited.');
  cy.readMail(bo, /which is (£120) a year/);
  press('Make a join link');
  cy.checkPage();

  cy.findByLabelText('Join link')
    .invoke('val')
    .then((url) => {
      cy.login(player);
      cy.visit(new URL(String(url)).pathname);
    });
  press('Agree to 7.5% and ask to join');
  isAt('/account/club');
  cy.findByText('Asked to join');

  cy.login(club);
  cy.visit('/squad?status=Named');
  cy.findByLabelText('Select all 1').check();
  cy.checkPage();
  press('Confirm');
  cy.findByRole('dialog').findByRole('button', { name: 'Confirm' }).click();
  cy.findByText('1 player confirmed.');
  cy.findByLabelText('Status').select('In the squad');
  cy.findByRole('row', { name: /Robin Newcomer/ }).should('contain', '7.5%');
});
