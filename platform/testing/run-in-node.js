// Runs a server test with Node's own module loader. Jest's loader would load every module again
// for each file, in a VM, which costs more than most files' tests do.
import asyncHooks from 'node:async_hooks';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import circus from 'jest-circus/runner';
import { ModuleMocker } from 'jest-mock';
import { register } from 'tsx/esm/api';

// Node 24 can crash while freeing unused WebAssembly code, in a process that starts many PGlites.
setFlagsFromString('--no-wasm-code-gc');

register();

const require = createRequire(import.meta.url);

/** Circus makes one each time that it loads, and on Node 20 each would slow every later promise. */
const circusStorage = new asyncHooks.AsyncLocalStorage();

/** Circus expects a new realm for each file, so it never clears its tests or its listeners. */
function loadCircusAfresh(path) {
  delete require.cache[path];
  globalThis[Symbol.for('EVENT_HANDLERS')] = undefined;
  const spy = new ModuleMocker(globalThis).spyOn(asyncHooks, 'AsyncLocalStorage');
  spy.mockReturnValue(circusStorage);
  try {
    return require(path);
  } finally {
    spy.mockRestore();
  }
}

export default async function runInNode(globalConfig, config, environment, runtime, ...rest) {
  // Jest's own formatter has no source maps for what Node loads.
  Error.prepareStackTrace = undefined;

  const mocks = new ModuleMocker(globalThis);
  globalThis.jest = mocks;
  const thisRealm = Object.create(environment, { global: { value: globalThis } });
  const nodeLoader = Object.assign(Object.create(runtime), {
    requireInternalModule: loadCircusAfresh,
    unstable_shouldLoadAsEsm: () => true,
    unstable_importModule: (path) => import(pathToFileURL(path)),
  });
  try {
    return await circus.default(globalConfig, config, thisRealm, nodeLoader, ...rest);
  } finally {
    mocks.restoreAllMocks();
  }
}
