import { SESSION_LOCK, STORAGE_SETTLES_MS } from '../contracts/rendering/head-start';

/** Runs a task that spends the refresh cookie, while no other tab does. */
export function oneTabAtATime(task: () => Promise<void>): Promise<void> {
  // Web Locks exist only on https and localhost. Elsewhere the server's grace period covers a race.
  if (!('locks' in navigator)) return task();

  return new Promise((resolve, reject) => {
    void navigator.locks.request(SESSION_LOCK, async () => {
      await task().then(resolve, reject);
      await new Promise((settled) => setTimeout(settled, STORAGE_SETTLES_MS));
    });
  });
}
