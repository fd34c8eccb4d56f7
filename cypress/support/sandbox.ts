const sandbox = (options) => {
  const token = Cypress.env('sandboxToken');
  return cy.request({
    ...options,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    log: false,
  });
};

/** Waits for a mail to this address whose text matches, and yields the match's first group, or all of it. */
Cypress.Commands.add('readMail', (to, pattern) => {
  const deadline = Date.now() + 30_000;
  const look = () =>
    sandbox({ url: '/sandbox/inbox.json', qs: { to } }).then(({ body }) => {
      const match = body.map(({ text }) => text.match(pattern)).find(Boolean);
      if (match) return match[1] ?? match[0];
      if (Date.now() > deadline) throw new Error(`No mail to ${to} matches ${pattern}.`);
      return look();
    });
  return look();
});

/** Moves the server's time on, for every journey that follows too. */
Cypress.Commands.add('advanceClock', (advanceMs) =>
  sandbox({ method: 'POST', url: '/sandbox/clock', body: { advanceMs } }),
);
