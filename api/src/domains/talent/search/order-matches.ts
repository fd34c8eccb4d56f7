import type { SearchSort } from '@touchline/shared/contracts/talent/talent-rules';
import type { Slice } from '../../../kernel';
import type { ListingIndex } from '../listing-index/listing-index';
import type { RowSet } from '../listing-index/row-sets';
import type { Criteria } from './criteria';
import { milesByTown } from './filters';
import { lowestEstimates } from './lowest-estimates';

/** So little that rank orders only those who are equally near. */
const MILES_A_RANK = 1e-9;

/** The lowest key comes first. */
function keyFor(index: ListingIndex, criteria: Criteria, sort: SearchSort) {
  const { place } = criteria;
  if (sort === 'price') return lowestEstimates(index, criteria);
  if (sort === 'nearest' && place) {
    const miles = milesByTown(index, place);
    return (row: number) =>
      (miles[index.town.codes.at(row)] ?? 0) - index.rank.at(row) * MILES_A_RANK;
  }
  const column = sort === 'following' ? index.following : index.rank;
  return (row: number) => -column.at(row);
}

/** The ids of one slice of these rows, in order. Only those that could still make it are sorted. */
export function orderMatches(
  index: ListingIndex,
  criteria: Criteria,
  rows: RowSet,
  { sort, offset, limit }: Slice & { sort: SearchSort },
): number[] {
  const keyOf = keyFor(index, criteria, sort);
  // Among equals, the longest listed leads by price, and the newest otherwise.
  const direction = sort === 'price' ? 1 : -1;
  const needed = offset + limit;
  const best: { key: number; id: number }[] = [];
  let worstKey = Infinity;

  function trim() {
    best.sort((a, b) => a.key - b.key || direction * (a.id - b.id)).splice(needed);
    worstKey = best.at(-1)?.key ?? Infinity;
  }
  rows.forEach((row) => {
    const key = keyOf(row);
    if (key <= worstKey && best.push({ key, id: index.id.at(row) }) >= 2 * needed) trim();
  });
  trim();
  return best.slice(offset).map(({ id }) => id);
}
