import { nextTask } from './start-up/yield';

/** The largest libraries and then the shell each run in a task of their own, so that none blocks for long. */
async function start(): Promise<void> {
  await nextTask();
  await import(/* webpackMode: "eager" */ 'react-dom/client');
  await nextTask();
  await import(/* webpackMode: "eager" */ '@touchline/shared/api');
  await nextTask();
  await import(/* webpackMode: "eager" */ './start-up/start-shell');
}

// Thrown on `window`, where the boot script listens for a shell that fails to mount.
start().catch(reportError);
