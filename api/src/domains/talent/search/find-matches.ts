import { estimatePence } from '@touchline/shared/contracts/talent/estimate';
import type { Clock } from '../../../kernel';
import type { ListingIndex } from '../listing-index/listing-index';
import { topicIdsOf, venueOf, type Criteria } from './criteria';
import { byTopicId, FAILS, tablesFor, type Filter } from './filters';
import { rowsIgnoring, testListings, testRates } from './scan';
import { takeTurn } from './search-queue';

/** About a millisecond's work. A page makes some thirty queries in a row, and each waits for one turn. */
const ROWS_A_TURN = 25_000;

/** Gives a row's lowest estimate among the topics that count, or infinity if it has none. */
export function lowestEstimates(index: ListingIndex, criteria: Criteria) {
  const { rates, topicId, hourlyPence, minimumPence } = index;
  const counts = byTopicId(index, topicIdsOf(criteria));
  return (row: number) => {
    let lowest = Infinity;
    for (let at = rates.start(row); at < rates.end(row); at++) {
      if (!counts[topicId.at(at)]) continue;
      const rate = { hourlyPence: hourlyPence.at(at), minimumPence: minimumPence.at(at) };
      lowest = Math.min(lowest, estimatePence(rate, criteria.hours));
    }
    return lowest;
  };
}

/**
 * The rows that match, those that would with one filter lifted, and how many offer each topic.
 * Who is listed is read in one turn, so a listing that changes meanwhile is found once, as it was.
 */
export async function findMatches(index: ListingIndex, criteria: Criteria, clock: Clock) {
  await takeTurn();
  const moot = venueOf(criteria) ? 0 : FAILS.place;
  const tables = tablesFor(index, criteria);
  const failures = testListings(index, tables, clock.now().getTime(), moot);

  const topicCounts = new Uint32Array(tables.countsTopic.length);
  for (let row = 0; row < failures.length; row += ROWS_A_TURN) {
    await takeTurn();
    const end = Math.min(row + ROWS_A_TURN, failures.length);
    testRates(index, tables, failures, topicCounts, [row, end]);
  }
  await takeTurn();

  const rows = rowsIgnoring(failures, moot);
  return {
    rows,
    topicCounts,
    rowsWithout: (filter: Exclude<Filter, 'rate'>) =>
      criteria[filter] ? rowsIgnoring(failures, FAILS[filter] | moot) : rows,
  };
}

export type Matches = Awaited<ReturnType<typeof findMatches>>;
