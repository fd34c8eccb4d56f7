import type { Benchmark } from './harness/benchmark';
import { sampleMemory } from './memory/sample-memory.js';

const MINUTES = 10;

const mean = (samples: number[]) => samples.reduce((sum, each) => sum + each) / samples.length;

/** Whether a production process stays small under steady use. */
const memory: Benchmark = async (bench) => {
  const database = await bench.newDatabase();
  const { byMinute, renderer, done, failures } = await sampleMemory(database, MINUTES);
  for (const [minute, samples] of byMinute.entries()) {
    bench.report(`Resident memory in minute ${minute + 1}`, mean(samples), 'MB');
  }

  // The first minutes warm the caches and the compiler, so they say nothing of a leak.
  const growth = mean(byMinute.slice(7).flat()) / mean(byMinute.slice(3, 6).flat());
  bench.report('Highest sample', Math.max(...byMinute.flat()), 'MB', { atMost: 350 });
  bench.report('Minutes 8 to 10, against 4 to 6', growth, '×', { atMost: 1.05 });
  bench.report("The renderer's peak", renderer, 'MB');
  bench.report('Tasks done', done, '');
  bench.report('Tasks failed', failures.length, '', { atMost: 0 });
  for (const message of new Set(failures.map((failure) => failure.message))) console.log(message);
};

export default memory;
