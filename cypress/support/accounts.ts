/** Signs in through the API. Follow it with `cy.visit`, on a path that does not sign out. */
Cypress.Commands.add('login', (email, password = 'Demo-pass1!') => {
  cy.request('POST', '/api/auth/login', { email, password }).then(({ body }) => {
    localStorage.setItem('authSession', JSON.stringify({ jwtToken: body.data.jwtToken }));
    return body.data.jwtToken;
  });
});

/** Makes a call, such as `POST /users/list`, as whoever is signed in, and yields its data. */
Cypress.Commands.add('api', (name, input) => {
  const [method, path] = name.split(' ');
  const { jwtToken } = JSON.parse(localStorage.getItem('authSession') ?? '{}');
  cy.request({
    method,
    url: `/api${path}`,
    headers: jwtToken ? { authorization: `Bearer ${jwtToken}` } : {},
    [method === 'POST' ? 'body' : 'qs']: input ?? {},
  }).then(({ body }) => cy.wrap(body.data, { log: false }));
});

/** Makes an account through the API, with the signup form's fields and its address verified. */
Cypress.Commands.add('signUp', (details) => {
  const { email } = details;
  cy.api('POST /auth/verifyAccount', { email, forSignup: true });
  cy.readMail(email, /\b(\d{6})\b/).then((code) =>
    cy.api('POST /auth/verifyAccountCode', { email, code }),
  );
  const agreed = { termsAccepted: true, privacyPolicyAccepted: true, usingEmail: true };
  cy.api('POST /auth/signup', { ...agreed, dateOfBirth: '1985-02-11', ...details });
});
