import { withPreview } from './candidate';

const POLL_MS = 20;

function isWaitingForScripts(win: Window) {
  try {
    return win.document.querySelector('script[data-drawn]') !== null;
  } catch {
    // It is another origin's page.
    return false;
  }
}

/**
 * A drawn page loads before its scripts run. Cypress types without giving the page a turn between
 * keys, so it must not start while the page takes over. One that never runs is left to fail the test.
 */
async function untilRunning(win: Cypress.AUTWindow) {
  const deadline = Date.now() + Cypress.config('defaultCommandTimeout');
  while (isWaitingForScripts(win) && Date.now() < deadline) await Cypress.Promise.delay(POLL_MS);
  return win;
}

Cypress.Commands.overwrite('visit', (visit, ...rest) =>
  withPreview(() => visit(...rest).then(untilRunning)),
);
Cypress.Commands.overwrite('reload', (reload, ...rest) =>
  withPreview(() => reload(...rest).then(untilRunning)),
);
