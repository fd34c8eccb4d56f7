import {
  containerOf,
  labelOf,
  RELEASE_MAP_ID,
  SHELL,
  type AppVersion,
  type ReleaseMap,
} from '@touchline/shared/contracts/releases/release-map';
import { noteProblem } from './problems';

/** The unreleased version under test, with the preview link that shows it. */
const candidateOf = () => Cypress.env('candidate') as (AppVersion & { link: string }) | undefined;

let hasLoaded = false;

/** A preview is a cookie, which `cy.session` and `cy.clearAllCookies` remove, so each load sets it again. */
export function withPreview<Result>(load: () => Cypress.Chainable<Result>) {
  const candidate = candidateOf();
  if (!candidate) return load();
  return cy
    .request({ url: candidate.link, followRedirect: false, log: false })
    .then({ timeout: Cypress.config('pageLoadTimeout') }, load);
}

function checkVersion(win: Window) {
  const candidate = candidateOf();
  const map = win.document.getElementById(RELEASE_MAP_ID)?.textContent;
  if (!candidate || !map) return;

  if ((JSON.parse(map) as ReleaseMap).apps[candidate.app]?.version === candidate.version) {
    hasLoaded ||= candidate.app === SHELL || containerOf(candidate) in win;
  } else {
    noteProblem(`${win.location.pathname} was served without ${labelOf(candidate)}.`);
  }
}

Cypress.on('window:before:unload', ({ currentTarget }) => checkVersion(currentTarget as Window));

afterEach(() => {
  if (!candidateOf()) return;
  cy.window({ log: false }).then((win) => {
    checkVersion(win);
    if (hasLoaded) cy.task('candidateLoaded', null, { log: false });
  });
});
