import { setTimeout as wait } from 'node:timers/promises';

const MOST_AT_ONCE = 40;

/** Starts each task at its own pace, in milliseconds, whether or not the last one has finished. */
export function steadily(tasks) {
  const failures = [];
  const done = Object.fromEntries(Object.keys(tasks).map((name) => [name, 0]));
  const unfinished = new Set();

  const timers = Object.entries(tasks).map(([name, [every, task]]) => {
    let running = 0;
    return setInterval(() => {
      if (running >= MOST_AT_ONCE) return;
      running += 1;
      const run = task()
        .then(
          () => (done[name] += 1),
          (error) => failures.push(error),
        )
        .finally(() => {
          running -= 1;
          unfinished.delete(run);
        });
      unfinished.add(run);
    }, every);
  });

  return {
    /** How many of each task have succeeded. */
    done,
    failures,
    /** Gives the failures that happen during some work, and for a moment after it. */
    async failuresDuring(work) {
      await Promise.all(unfinished);
      const before = failures.length;
      await work();
      await wait(1000);
      await Promise.all(unfinished);
      return failures.slice(before);
    },
    async stop() {
      timers.forEach(clearInterval);
      await Promise.all(unfinished);
    },
  };
}
