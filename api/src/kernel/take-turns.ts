import { setImmediate } from 'node:timers/promises';

/** Makes a queue that lets one caller go on for each turn of the event loop, so that other requests get in between. */
export function takeTurns() {
  let lastTurn: Promise<void> = Promise.resolve();
  return () => (lastTurn = lastTurn.then(() => setImmediate()));
}
