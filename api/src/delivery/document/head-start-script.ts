import { API_BASE_PATH, SECOND, TOKEN_REFRESH_LEAD_MS } from '@touchline/shared/contracts';
import { USER_ID } from '@touchline/shared/contracts/rendering/first-requests';
import {
  HEAD_START,
  replyKey,
  SESSION_LOCK,
  SESSION_STORAGE_KEY,
  STORAGE_SETTLES_MS,
} from '@touchline/shared/contracts/rendering/head-start';
import { ROOT_ID } from '@touchline/shared/contracts/rendering/page-data';
import { LOCALE_WORKER_PATH } from './locale-worker';

/** The id of the template that holds the shell's scripts, a preload of each, and then the page's preloads. */
export const SCRIPTS_ID = 'scripts';

const TIMEOUT_MS = 10 * SECOND;

/**
 * Starts the requests on the script's tag, with the stored token if there is one. A token that is
 * due is renewed first, under the lock that the shell takes to do the same. Any failure is left for
 * the shell to meet again.
 */
const FIRST_CALLS = `
  const requests = JSON.parse(dataset.requests ?? '{}');
  const readSession = () => {
    try {
      const { jwtToken: token, receivedAt } = JSON.parse(localStorage.getItem('${SESSION_STORAGE_KEY}'));
      const { id, iat, exp } = JSON.parse(atob(token.split('.')[1].replace(/-/g, '+').replace(/_/g, '/')));
      const lifetime = (exp - iat) * ${SECOND};
      return { token, id, isDue: Date.now() - receivedAt >= Math.max(lifetime - ${TOKEN_REFRESH_LEAD_MS}, lifetime / 2) };
    } catch {}
  };
  const ask = (request, options) => fetch('${API_BASE_PATH}' + request, { signal: AbortSignal.timeout(${TIMEOUT_MS}), ...options });
  const start = ({ token = '', id } = {}) => {
    for (const each of (token ? requests.signedIn : requests.visitor) ?? []) {
      const request = each.replace('${encodeURIComponent(USER_ID)}', id);
      const response = ask(request, { headers: token ? { authorization: 'Bearer ' + token } : {} });
      response.catch(() => {});
      responses.set(\`${replyKey('${request}', '${token}')}\`, response);
    }
  };
  const session = readSession();
  const renew = async () => {
    const isUnchanged = () => readSession()?.token === session.token;
    if (isUnchanged()) {
      const response = await ask('/auth/refreshToken', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"switchToCurrent":false}', keepalive: true });
      const { jwtToken } = (await response.json()).data;
      if (isUnchanged()) localStorage.setItem('${SESSION_STORAGE_KEY}', JSON.stringify({ jwtToken, receivedAt: Date.now() }));
    }
    start(readSession());
    await new Promise((settled) => setTimeout(settled, ${STORAGE_SETTLES_MS}));
  };
  if (!session?.isDue) start(session);
  else navigator.locks?.request('${SESSION_LOCK}', renew).catch(() => {});`;

/**
 * Until a drawn page runs, notes what is typed and holds back each press, dimming its button. Links,
 * menus and forms that have an `action` need no script, so they are left to the browser.
 */
const EARLY_INPUT = `
  const holding = new AbortController();
  const on = (type, listener) => addEventListener(type, (event) => event.target.closest?.('#${ROOT_ID}') && listener(event, event.target), { capture: true, signal: holding.signal });
  const hold = (event, control) => {
    event.preventDefault();
    event.stopPropagation();
    presses.add(control);
    const dimming = control.animate({ opacity: 0.6 }, { duration: 100, fill: 'forwards' });
    holding.signal.addEventListener('abort', () => dimming.cancel());
  };
  const watchInput = () => {
    on('input', (_, field) => edits.set(field, /checkbox|radio/.test(field.type) ? field.checked : field.value));
    on('click', (event, target) => {
      const button = target.closest('button');
      if (button && !button.popoverTargetElement && !(button.type === 'submit' && button.form?.hasAttribute('action'))) hold(event, button);
    });
    on('submit', (event, form) => (form.hasAttribute('action') ? event.stopPropagation() : hold(event, form)));
  };`;

/** Someone who is signed in is not shown a visitor's page. */
const HIDE_DRAWING = `
  const hideDrawing = () => {
    const parsing = new MutationObserver(() => {
      const root = document.getElementById('${ROOT_ID}');
      if (!root) return;
      root.hidden = true;
      parsing.disconnect();
    });
    parsing.observe(document.documentElement, { childList: true, subtree: true });
  };`;

/**
 * Until the page has been painted, nothing else takes the network or the processor. A hidden tab or
 * drawing has no paint to wait for. Each request takes a moment, so each has its own task. The shell's
 * scripts run once all have arrived, so that none competes with the compiling of another.
 */
const AFTER_PAINT = `
  const add = (tag) => new Promise((onload) => setTimeout(() => document.head.append(Object.assign(document.importNode(tag), { async: false, onload }))));
  const loadScripts = async () => {
    const held = (tag) => [...document.getElementById('${SCRIPTS_ID}')?.content.querySelectorAll(tag) ?? []];
    const preloads = held('link').map(add);
    setTimeout(() => new Worker('${LOCALE_WORKER_PATH}'));
    await Promise.all(preloads.slice(0, held('script').length));
    held('script').forEach(add);
  };
  const painted = (resolve) => {
    if (session || document.hidden) resolve();
    document.addEventListener('visibilitychange', resolve);
    requestAnimationFrame(resolve);
  };
  document.addEventListener('readystatechange', () => new Promise(painted).then(loadScripts), { once: true });`;

/** The part of the boot script that does what need not wait for the shell. Its tag has `data-drawn` until a drawn page runs. */
export const HEAD_START_SCRIPT = `(() => {
  const responses = new Map(), edits = new Map(), presses = new Set();
  const { dataset } = document.currentScript;
  const release = () => {
    holding.abort();
    delete dataset.drawn;
  };
  globalThis.${HEAD_START} = { responses, edits, presses, release };${FIRST_CALLS}${EARLY_INPUT}${HIDE_DRAWING}${AFTER_PAINT}
  if ('drawn' in dataset) (session ? hideDrawing : watchInput)();
})();`;
