import { Refusal, takeTurns } from '../../../kernel';

/** Some seconds' work on a large site. Anyone behind more would have left before their answer. */
export const MOST_SEARCHES_WAITING = 200;

let waiting = 0;

/** Await it before each piece of a search that keeps the process busy. */
export const takeTurn = takeTurns();

/** Runs a search, unless too many are waiting already. */
export async function admitSearch<Result>(search: () => Promise<Result>): Promise<Result> {
  if (waiting >= MOST_SEARCHES_WAITING) {
    throw new Refusal('unavailable', 'Search is very busy. Please try again in a moment.');
  }
  waiting++;
  try {
    return await search();
  } finally {
    waiting--;
  }
}
