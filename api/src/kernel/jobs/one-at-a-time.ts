/**
 * Wraps a task so that its runs never overlap. A call resolves after a run that began no earlier
 * than the call did, and calls made while waiting share that run.
 */
export function oneAtATime<Result>(task: () => Promise<Result>) {
  let settled: Promise<unknown> = Promise.resolve();
  let waiting: Promise<Result> | undefined;

  function run(): Promise<Result> {
    if (waiting) return waiting;
    waiting = settled.then(() => {
      waiting = undefined;
      return task();
    });
    settled = waiting.catch(() => undefined);
    return waiting;
  }

  return Object.assign(run, { settled: () => settled });
}
