let pageLoads;

beforeEach(() => {
  pageLoads = 0;
});

Cypress.on('window:before:load', () => {
  pageLoads += 1;
});

/** Yields how many documents this test has loaded. A journey with no reload ends on 1. */
Cypress.Commands.add('pageLoads', () => cy.then(() => pageLoads));
