import '@testing-library/cypress/add-commands';
import './accessibility';
import './accounts';
import './page-loads';
import './sandbox';

let problems;

Cypress.on('window:before:load', (win) => {
  const logError = win.console.error;
  win.console.error = (...parts) => {
    problems.push(`Console error: ${parts.join(' ')}`);
    logError(...parts);
  };
  new win.PerformanceObserver((list) => {
    const outside = list.getEntries().filter(({ name }) => !isOwn(new URL(name)));
    problems.push(...outside.map(({ name }) => `Outside request: ${name}`));
  }).observe({ type: 'resource' });
});

/** Only a site on this machine is held to calling no other host; a real one has Gravatar and a bot check. */
function isOwn({ hostname, protocol }) {
  const local = ['localhost', '127.0.0.1'];
  return (
    !protocol.startsWith('http') || local.includes(hostname) || !local.includes(location.hostname)
  );
}

beforeEach(() => {
  problems = [];
  const previewUrl = Cypress.env('previewUrl');
  if (previewUrl) cy.request(previewUrl);
});

afterEach(() => {
  expect(problems).to.deep.equal([]);
});
