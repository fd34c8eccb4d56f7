import { DIRECTORY } from '@touchline/shared/contracts/talent/talent-rules';
import { distance, townsNamed, type Town } from '../../catalogue';
import type { ListingIndex } from '../listing-index/listing-index';
import type { RowSet } from '../listing-index/row-sets';

interface Base {
  town: Town;
  /** How far each of its players will travel. */
  reaches: number[];
}

/** The town for each of the index's codes. A label saved long ago may no longer name one. */
export const townsByCode = ({ town }: ListingIndex) =>
  town.labels.map((label) => {
    const [only, another] = townsNamed(label);
    return another ? undefined : only;
  });

function hasEnoughNear(home: Base, bases: Base[]): boolean {
  let count = home.reaches.length;
  for (const base of bases) {
    if (count >= DIRECTORY.fewestIndexed) break;
    const miles = distance(home.town.location, base.town.location);
    if (base !== home && miles <= DIRECTORY.miles) {
      count += base.reaches.filter((reach) => reach >= miles).length;
    }
  }
  return count >= DIRECTORY.fewestIndexed;
}

/** The towns where any of these players live and enough of them are near, with most players first. */
export function townsWithPages(
  index: ListingIndex,
  rows: RowSet,
  towns = townsByCode(index),
): Town[] {
  const byTown = new Map<Town, Base>();
  for (const row of rows) {
    const town = towns[index.town.codes.at(row)];
    if (!town) continue;
    const base = byTown.get(town) ?? { town, reaches: [] };
    base.reaches.push(index.travelMiles.at(row));
    byTown.set(town, base);
  }
  const bases = [...byTown.values()];
  return bases
    .filter((base) => hasEnoughNear(base, bases))
    .sort((a, b) => b.reaches.length - a.reaches.length || (a.town.label < b.town.label ? -1 : 1))
    .map(({ town }) => town);
}
