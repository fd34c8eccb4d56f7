// A processor cannot predict which rows pass, and a wrong guess costs more than the test itself. So
// these loops add and mask the results of their tests, where plainer code would branch on them.
import type { ListingIndex } from '../listing-index/listing-index';
import { FAILS, type Tables } from './filters';

/** The rows that some count may include, each with a bit for every filter that it fails. */
interface Candidates {
  rows: Uint32Array;
  failures: Uint8Array;
}

/** Keeps the listings that fail at most one filter, besides any that is moot. Rates are not yet tested. */
export function testListings(
  index: ListingIndex,
  tables: Tables,
  time: number,
  moot: number,
): Candidates {
  const { isRuledOut, bySport, byCareer, byCategory, journeys, interestCode } = tables;
  const { rowCount, listedUntil, interests } = index;
  const sport = index.sport.codes.toArray();
  const career = index.career.codes.toArray();
  const category = index.category.codes.toArray();
  const town = index.town.codes.toArray();
  const travelMiles = index.travelMiles.toArray();
  const interest = index.interest.codes;
  const { place: failsPlace, interest: failsInterest } = FAILS;

  const rows = new Uint32Array(rowCount);
  const failures = new Uint8Array(rowCount);
  let count = 0;
  for (let row = 0; row < rowCount; row++) {
    if (isRuledOut[row] || (listedUntil[row] ?? 0) <= time) continue;
    let fails =
      (bySport[sport[row] ?? 0] ?? 0) |
      (byCareer[career[row] ?? 0] ?? 0) |
      (byCategory[category[row] ?? 0] ?? 0) |
      (Number((journeys[town[row] ?? 0] ?? 0) > (travelMiles[row] ?? 0)) * failsPlace);
    if (interestCode !== null) {
      const end = interests.end(row);
      let at = interests.start(row);
      while (at < end && interest.at(at) !== interestCode) at++;
      if (at === end) fails |= failsInterest;
    }
    const counted = fails & ~moot;
    rows[count] = row;
    failures[count] = fails;
    count += Number((counted & (counted - 1)) === 0);
  }
  return { rows: rows.subarray(0, count), failures };
}

/**
 * Marks the candidates that have no affordable rate for a topic that counts. Gives, by each topic's
 * id, how many would match if it were chosen. A remote topic counts them wherever they are.
 */
export function testRates(index: ListingIndex, tables: Tables, { rows, failures }: Candidates) {
  const { countsTopic, isRemote, mostHourly, mostMinimum } = tables;
  const { rates } = index;
  const topicId = index.topicId.toArray();
  const hourlyPence = index.hourlyPence.toArray();
  const minimumPence = index.minimumPence.toArray();
  const { place: failsPlace, rate: failsRate } = FAILS;

  const counts = new Uint32Array(countsTopic.length);
  for (let position = 0; position < rows.length; position++) {
    const row = rows[position] ?? 0;
    const fails = failures[position] ?? 0;
    const passes = Number(fails === 0);
    const isOnlyTooFar = Number(fails === failsPlace);
    let hasRate = 0;
    for (let at = rates.start(row), end = rates.end(row); at < end; at++) {
      const id = topicId[at] ?? 0;
      const isAffordable =
        Number((hourlyPence[at] ?? 0) <= mostHourly) &
        Number((minimumPence[at] ?? 0) <= mostMinimum);
      hasRate |= isAffordable & (countsTopic[id] ?? 0);
      counts[id] =
        (counts[id] ?? 0) + (isAffordable & (passes | (isOnlyTooFar & (isRemote[id] ?? 0))));
    }
    failures[position] = fails | ((1 - hasRate) * failsRate);
  }
  return counts;
}

/** The candidates that fail no filter but these. */
export function rowsIgnoring({ rows, failures }: Candidates, ignored: number): Uint32Array {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    kept[count] = rows[at] ?? 0;
    count += Number(((failures[at] ?? 0) & ~ignored) === 0);
  }
  return kept.subarray(0, count);
}
