import { postToSandbox } from './request-data';

declare global {
  namespace Cypress {
    interface Chainable {
      /** Waits for a mail to this address whose text matches, and yields the match's first group, or all of it. */
      readMail(to: string, pattern: RegExp): Chainable<string>;
      /** Moves the server's time on until the next reset, and sweeps its deadlines. */
      advanceClock(ms: number): Chainable<{ now: string }>;
      /** Puts the site's data, clock and inbox back as they were when it started. With `empty`, it then has only its hosts, reference lists and releases. */
      resetSite(options?: { empty?: boolean }): Chainable<{ now: string }>;
    }
  }
}

const MAIL_TIMEOUT_MS = 30_000;

Cypress.Commands.add('readMail', (to, pattern) => {
  const token: string | undefined = Cypress.env('sandboxToken');
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const deadline = Date.now() + MAIL_TIMEOUT_MS;

  const look = (): Cypress.Chainable<string> =>
    cy
      .request<{ text: string }[]>({ url: '/sandbox/inbox.json', qs: { to }, headers, log: false })
      .then(({ body }) => {
        const match = body.map(({ text }) => text.match(pattern)).find(Boolean);
        if (match) return cy.wrap(match[1] ?? match[0], { log: false });
        if (Date.now() > deadline) throw new Error(`No mail to ${to} matches ${pattern}.`);
        return look();
      });
  return look();
});

Cypress.Commands.add('advanceClock', (advanceMs) => postToSandbox('clock', { advanceMs }));

Cypress.Commands.add('resetSite', (options) =>
  // The sessions that Cypress has saved are about to end.
  cy
    .then(() => Cypress.session.clearAllSavedSessions())
    .then(() => postToSandbox<{ now: string }>('reset', options)),
);

before(() => {
  if (Cypress.env('resetsEachSpec')) cy.resetSite();
});
