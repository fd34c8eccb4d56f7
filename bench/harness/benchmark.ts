import type { Environment } from '@touchline/api';
import type { BenchSite } from './open-site';

export interface Bench {
  /** The address of an empty database on the run's own PostgreSQL. */
  newDatabase: () => Promise<string>;
  /** The API on an empty database. It is closed when the benchmark ends. */
  openSite: (env?: Environment) => Promise<BenchSite>;
  /** Prints a figure. One that is over its `atMost` fails the run. */
  report: (label: string, value: number, unit: string, target?: { atMost: number }) => void;
}

/** The default export of each file beside `run.ts`. */
export type Benchmark = (bench: Bench) => Promise<void>;
