import createBundler from '@bahmutov/cypress-esbuild-preprocessor';

export default {
  viewportWidth: 1280,
  viewportHeight: 800,
  defaultCommandTimeout: 15_000,
  video: false,
  fixturesFolder: false,
  screenshotsFolder: 'screenshots',
  downloadsFolder: 'downloads',
  // Rewriting a script would break its integrity hash.
  modifyObstructiveCode: false,
  // Puts what is clicked clear of the sticky header and the bottom bar.
  scrollBehavior: 'center',
  e2e: {
    specPattern: '{e2e,smoke}/*.cy.ts',
    supportFile: 'support/index.ts',
    setupNodeEvents(on) {
      // Cypress's own TypeScript loader does not work with TypeScript 6.
      on('file:preprocessor', createBundler());
    },
  },
};
