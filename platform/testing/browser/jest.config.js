export default {
  testMatch: ['**/*.browser.js'],
  transform: {},
  testTimeout: 300_000,
  // Each file runs a site and a browser, and some have deadlines to meet.
  maxWorkers: 1,
  verbose: true,
};
