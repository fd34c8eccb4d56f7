import { estimatePence } from '@touchline/shared/contracts/talent/estimate';
import type { ListingIndex } from '../listing-index/listing-index';
import { topicIdsOf, type Criteria } from './criteria';

/** Gives a row's lowest estimate among the topics that count, or infinity if it has none. */
export function lowestEstimates(index: ListingIndex, criteria: Criteria) {
  const lowest = new Float64Array(index.rowCount).fill(Infinity);
  for (const topicId of topicIdsOf(criteria)) {
    const { rows, hourlyPence, minimumPence } = index.ratesFor(topicId);
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at] ?? 0;
      const rate = { hourlyPence: hourlyPence[at] ?? 0, minimumPence: minimumPence[at] ?? 0 };
      lowest[row] = Math.min(lowest[row] ?? Infinity, estimatePence(rate, criteria.hours));
    }
  }
  return (row: number) => lowest[row] ?? Infinity;
}
