// A processor cannot predict which rows pass, and a wrong guess costs more than the test itself. So
// these loops write the result of each test as a bit, where plainer code would branch on it.
import type { ListingIndex } from './listing-index';
import { RowSet } from './row-sets';

/** Room for a bit a row. A row is in word `row >>> 5`, and a shift by it uses only its last five bits. */
const wordsFor = ({ rowCount }: ListingIndex) => new Uint32Array(Math.ceil(rowCount / 32));

export function listedRows(index: ListingIndex, now: Date): RowSet {
  const { listedUntil } = index;
  const time = now.getTime();
  const words = wordsFor(index);
  for (let row = 0; row < listedUntil.length; row++) {
    const isListed = Number((listedUntil[row] ?? 0) > time);
    words[row >>> 5] = (words[row >>> 5] ?? 0) | (isListed << row);
  }
  return RowSet.fromWords(words);
}

/** `journeys` says how far an athlete would have to go, by the code of their town. */
export function rowsThatTravel(index: ListingIndex, journeys: Float64Array): RowSet {
  const town = index.town.codes.toArray();
  const travelMiles = index.travelMiles.toArray();
  const words = wordsFor(index);
  for (let row = 0; row < town.length; row++) {
    const willTravel = Number((journeys[town[row] ?? 0] ?? 0) <= (travelMiles[row] ?? 0));
    words[row >>> 5] = (words[row >>> 5] ?? 0) | (willTravel << row);
  }
  return RowSet.fromWords(words);
}

export interface RateLimits {
  mostHourly: number;
  mostMinimum: number;
}

export function rowsWithRateWithin(
  index: ListingIndex,
  topicId: number,
  limits: RateLimits,
): RowSet {
  const { rows, hourlyPence, minimumPence } = index.ratesFor(topicId);
  const { mostHourly, mostMinimum } = limits;
  const words = wordsFor(index);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    const isWithin =
      Number((hourlyPence[at] ?? 0) <= mostHourly) & Number((minimumPence[at] ?? 0) <= mostMinimum);
    words[row >>> 5] = (words[row >>> 5] ?? 0) | (isWithin << row);
  }
  return RowSet.fromWords(words);
}
