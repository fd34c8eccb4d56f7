export {};

declare global {
  namespace Cypress {
    interface Chainable {
      /** Checks the page, once it has loaded, with axe, and for sideways scrolling, at 1280 and 375 px. */
      checkPage(): Chainable<void>;
    }
  }
}

interface Violation {
  id: string;
  nodes: { html: string; failureSummary: string }[];
}

/** The project installs axe-core, which is then run inside the page. */
type Page = Cypress.AUTWindow & {
  axe: { run(options: object): Promise<{ violations: Violation[] }> };
};

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** A part with `content-visibility` has a guessed height until it is scrolled to, so axe would see its content overlap. */
function layOutEverything(win: Page) {
  const sheet = new (win as typeof window & Page).CSSStyleSheet();
  sheet.replaceSync('* { content-visibility: visible !important }');
  win.document.adoptedStyleSheets.push(sheet);
  return () => win.document.adoptedStyleSheets.pop();
}

async function violationsIn(win: Page) {
  // Contrast is misjudged in the middle of a fade.
  const fades = win.document
    .getAnimations()
    .filter((each) => Number(each.effect?.getComputedTiming().endTime) < 1000);
  await Promise.allSettled(fades.map(({ finished }) => finished));

  const { violations } = await win.axe.run({ runOnly: win.Array.from(WCAG_22_AA) });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** A feed keeps its next page's placeholder after the last post, so that one does not count. */
const loadingIn = (win: Page) =>
  [...win.document.querySelectorAll('[role=status]:not(article + * > *)')].filter((status) =>
    status.textContent.startsWith('Loading'),
  );

Cypress.Commands.add('checkPage', () => {
  cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((source) => {
    cy.window({ log: false }).then((page) => {
      const win = page as Page;
      const before = [win.innerWidth, win.innerHeight] as const;
      if (!win.axe) win.eval(source);
      const restoreLayout = layOutEverything(win);

      for (const width of [1280, 375]) {
        cy.viewport(width, 800);
        cy.then(() => win.scrollTo(0, 0));
        cy.wrap(win, { log: false }).should(() => expect(loadingIn(win)).to.have.length(0));
        cy.then({ timeout: 60_000 }, async () => {
          const where = `${win.location.pathname} at ${width} px`;
          expect((await violationsIn(win)).join('\n'), where).to.equal('');
          expect(win.document.documentElement.scrollWidth, `width of ${where}`).to.be.at.most(
            width,
          );
        });
      }
      cy.then(() => void restoreLayout());
      cy.viewport(...before);
    });
  });
});
