// @ts-check
// What the renderer's process runs. It may read no file, so this is plain JavaScript, is piped to it
// and imports only Node's own modules.
import vm from 'node:vm';

/** @import { ServerEntry } from '@touchline/shared/contracts/rendering/server-entry' */
/** @import { FromRenderer, Question, Task, ToRenderer } from './messages' */

/** All that a bundle has besides the language: no `process`, no `fetch` and no DOM. */
const GLOBALS = {
  ...{ URL, URLSearchParams, TextEncoder, TextDecoder, atob, btoa, structuredClone },
  ...{ AbortController, AbortSignal, Event, EventTarget, Headers, Request, Response },
  ...{ Blob, File, FormData, ReadableStream, crypto, performance, console },
  ...{ setTimeout, clearTimeout, setInterval, clearInterval, queueMicrotask },
};

const MOST_CHARACTERS = 2_000_000;

const send = (/** @type {FromRenderer} */ message) => process.send?.(message);

/** @type {Map<number, (text?: string) => void>} */
const unanswered = new Map();
let questions = 0;

/** @type {(task: number, about: Question['about'], name: string) => Promise<string>} */
const ask = (task, about, name) =>
  new Promise((resolve, reject) => {
    const question = ++questions;
    unanswered.set(question, (text) => {
      unanswered.delete(question);
      if (text === undefined) reject(new Error(`The renderer was not given ${name}.`));
      else resolve(text);
    });
    send({ type: 'question', task, question, about, name });
  });

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/** @type {<Loaded>(key: string, load: () => Promise<Loaded>) => Promise<Loaded>} */
function loadOnce(key, load) {
  const loading = loaded.get(key) ?? load();
  loaded.set(key, loading);
  loading.catch(() => loaded.delete(key));
  return loading;
}

/** @type {(task: number, app: string, realm: vm.Context, singletons: Record<string, unknown>) => Promise<any>} */
async function runBundle(task, app, realm, singletons) {
  const code = await ask(task, 'bundle', app);
  const options = { filename: `${app}/server.cjs`, parsingContext: realm };
  const module = { exports: {} };
  vm.compileFunction(
    code,
    ['module', 'require'],
    options,
  )(module, (/** @type {string} */ name) => {
    if (Object.hasOwn(singletons, name)) return singletons[name];
    throw new Error(`${app} needs ${name}, which the shell does not provide on the server.`);
  });
  return module.exports;
}

/** Each version of the shell has a realm of its own, as it has a tab of its own. */
async function loadShell(/** @type {number} */ task) {
  const realm = Object.assign(vm.createContext(vm.constants.DONT_CONTEXTIFY), GLOBALS);
  /** @type {ServerEntry} */
  const entry = await runBundle(task, 'shell', realm, {});
  /** @type {typeof JSON.parse} */
  const parse = vm.runInContext('JSON.parse', realm);
  return { realm, entry, parse };
}

/**
 * Runs all of a remote's modules, so that warming one page warms the rest. Each keeps its own failure.
 * @type {(...bundle: Parameters<typeof runBundle>) => Promise<Map<string, unknown>>}
 */
async function loadRemote(...bundle) {
  const { modules } = await runBundle(...bundle);
  return new Map(Object.entries(modules).map(([name, load]) => [name, load()]));
}

async function draw(/** @type {Task} */ { task, json, bundles }) {
  const { realm, entry, parse } = await loadOnce(`${bundles.shell}`, () => loadShell(task));
  return entry.drawPage({
    ...parse(json),
    get: async (request) => parse(await ask(task, 'request', request)),
    async loadModule({ app }, module) {
      if (!bundles[app]) return undefined;
      const modules = await loadOnce(`${bundles.shell} ${bundles[app]}`, () =>
        loadRemote(task, app, realm, entry.singletons),
      );
      return modules.get(module);
    },
  });
}

process.on('message', async (/** @type {ToRenderer} */ message) => {
  if (message.type === 'answer') return unanswered.get(message.question)?.(message.text);
  const outcome = await draw(message)
    .then((page) => {
      const json = JSON.stringify(page ?? null);
      if (json.length <= MOST_CHARACTERS) return { json };
      return { error: `The page and its data are over ${MOST_CHARACTERS} characters long.` };
    })
    .catch((error) => ({ error: String(error?.stack ?? error) }));
  send({ type: 'result', task: message.task, ...outcome, bytes: process.memoryUsage.rss() });
});

// A browser outlives these too.
process.on('unhandledRejection', () => undefined);
process.on('disconnect', () => process.exit());
process.title = 'touchline-renderer';
send({ type: 'ready' });
