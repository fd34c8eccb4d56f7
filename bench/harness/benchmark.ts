import type { Environment } from '@touchline/api';
import type { BenchSite } from './open-site';

export type Target = ({ atMost: number } | { atLeast: number }) & {
  /** Where the true figure lies. With one, the target is missed only if all of it misses. */
  interval?: [low: number, high: number];
};

export interface Bench {
  /** The address of an empty database on the run's own PostgreSQL. */
  newDatabase: () => Promise<string>;
  /** The API on an empty database. It is closed when the benchmark ends. */
  openSite: (env?: Environment) => Promise<BenchSite>;
  /** Prints a figure. One that misses its target fails the run. */
  report: (label: string, value: number, unit: string, target?: Target) => void;
}

/** The default export of each file beside `run.ts`. */
export type Benchmark = (bench: Bench) => Promise<void>;
