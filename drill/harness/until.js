import { setTimeout as wait } from 'node:timers/promises';

/** Repeats a try until it does not throw. When time is up, its last error stands. */
export async function until(attempt, seconds = 60) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await wait(250);
    }
  }
}
