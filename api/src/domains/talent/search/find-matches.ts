import { estimatePence } from '@touchline/shared/contracts/talent/estimate';
import type { ListingIndex } from '../listing-index/listing-index';
import { topicIdsOf, venueOf, type Criteria } from './criteria';
import { byTopicId, FAILS, tablesFor, type Filter } from './filters';
import { rowsIgnoring, testListings, testRates } from './scan';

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

/** The rows that match, those that would with one filter lifted, and how many offer each topic. */
export function findMatches(index: ListingIndex, criteria: Criteria, now: Date) {
  const moot = venueOf(criteria) ? 0 : FAILS.place;
  const tables = tablesFor(index, criteria);
  const failures = testListings(index, tables, now.getTime(), moot);
  const topicCounts = testRates(index, tables, failures);

  const rows = rowsIgnoring(failures, moot);
  return {
    rows,
    topicCounts,
    rowsWithout: (filter: Exclude<Filter, 'rate'>) =>
      criteria[filter] ? rowsIgnoring(failures, FAILS[filter] | moot) : rows,
  };
}

export type Matches = ReturnType<typeof findMatches>;
