// Apps: mfe-marketing

const [WIDTH, HEIGHT] = [375, 740];

/** Nothing has scrolled, and the foot of the element is on screen and not under the bottom bar. */
function isOnFirstScreen([element]: JQuery) {
  const { ownerDocument } = element;
  const { left, bottom } = element.getBoundingClientRect();
  const onTop = ownerDocument.elementFromPoint(left + 2, bottom - 2);
  expect(ownerDocument.defaultView?.scrollY).to.equal(0);
  expect(element.contains(onTop), `"${element.textContent}" is in view`).to.equal(true);
}

it('a visitor on a phone finds an athlete in their own words, and copies a link with a picture', () => {
  cy.viewport(WIDTH, HEIGHT);
  cy.intercept('GET', '/api/talent/search?*place=HG1*').as('search');
  cy.visit('/find-talent', {
    onBeforeLoad(win) {
      // As in a browser with no share sheet. Cypress's frame may not use the real clipboard.
      Object.defineProperty(win.navigator, 'share', { value: undefined });
      cy.stub(win.navigator.clipboard, 'writeText').as('copy').resolves();
    },
  });

  const inPlace = { delay: 0, scrollBehavior: false } as const;
  cy.findByLabelText('What').type('former rugby player golf day', inPlace);
  cy.findByRole('combobox', { name: 'Where' }).type('HG1 2AB{enter}', inPlace);
  cy.findByRole('heading', { name: /athletes? for Golf Days near HG1 \(Harrogate\)$/ });

  cy.wait('@search').then(({ response }) => {
    const [{ name, handle, headline, subTitle, estimatePence }] = response?.body.data.list ?? [];
    expect(subTitle).to.match(/^Rugby .* Former$/);

    cy.findByRole('link', { name }).should(isOnFirstScreen).closest('li').as('first');
    cy.get('@first').findByText(headline).should(isOnFirstScreen);
    cy.get('@first')
      .findByText(`£${(estimatePence / 100).toLocaleString('en-GB')}`)
      .should(isOnFirstScreen);
    cy.checkPage();

    cy.viewport(WIDTH, HEIGHT);
    cy.findByRole('link', { name }).click();
    cy.findByRole('heading', { name, level: 1 });
    cy.findByRole('button', { name: 'Share' }).click();
    cy.findByRole('button', { name: 'Link copied' });
    cy.get('@copy').its('firstCall.args.0').should('contain', `/athletes/${handle}`).as('link');
  });

  cy.get('@link')
    .then((link) => cy.request(String(link)))
    .then(({ body }) => {
      const page = new DOMParser().parseFromString(body, 'text/html');
      const url = page.querySelector('meta[property="og:image"]')?.getAttribute('content') ?? '';
      return cy.request({ url, encoding: null });
    })
    .then(({ body }) => createImageBitmap(new Blob([body])))
    .should(({ width, height }) => expect([width, height]).to.deep.equal([1200, 630]));
});

it("a sport's page leads to a town's, and arrives drawn", () => {
  cy.request('/talent/rugby-league').its('body').should('contain', '<a href="/athletes/');
  cy.visit('/talent/rugby-league');
  cy.findByRole('navigation', { name: 'Rugby League by town' }).contains('a', 'Leeds').click();
  cy.findByRole('heading', { name: 'Rugby League athletes near Leeds' });
  cy.get('main').should('have.length', 1);
  cy.checkPage();
});
