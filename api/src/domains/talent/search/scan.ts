// A processor cannot predict which rows pass, and a wrong guess costs more than the test itself. So
// these loops add and mask the results of their tests, where plainer code would branch on them.
import type { ListingIndex } from '../listing-index/listing-index';
import { FAILS, type Tables } from './filters';

/** For each row, a bit for every filter that it fails. */
type Failures = Uint8Array;

/** Marks a row that no count includes. */
const RULED_OUT = 0xff;

/** Rules out the listings that fail two filters, besides any that is moot. Rates are not yet tested. */
export function testListings(
  index: ListingIndex,
  tables: Tables,
  time: number,
  moot: number,
): Failures {
  const { isRuledOut, bySport, byCareer, byCategory, journeys, interestCode } = tables;
  const { rowCount, listedUntil, interests } = index;
  const sport = index.sport.codes.toArray();
  const career = index.career.codes.toArray();
  const category = index.category.codes.toArray();
  const town = index.town.codes.toArray();
  const travelMiles = index.travelMiles.toArray();
  const interest = index.interest.codes;
  const { place: failsPlace, interest: failsInterest } = FAILS;

  const failures = new Uint8Array(rowCount).fill(RULED_OUT);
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
    failures[row] = fails | (Number((counted & (counted - 1)) !== 0) * RULED_OUT);
  }
  return failures;
}

/**
 * Marks those of these rows that have no affordable rate for a topic that counts. Adds to `counts`, by
 * each topic's id, how many would match if it were chosen. A remote topic counts them wherever they are.
 */
export function testRates(
  index: ListingIndex,
  tables: Tables,
  failures: Failures,
  counts: Uint32Array,
  [firstRow, endRow]: [number, number],
): void {
  const { countsTopic, isRemote, mostHourly, mostMinimum } = tables;
  const { rates } = index;
  const topicId = index.topicId.toArray();
  const hourlyPence = index.hourlyPence.toArray();
  const minimumPence = index.minimumPence.toArray();
  const { place: failsPlace, rate: failsRate } = FAILS;

  for (let row = firstRow; row < endRow; row++) {
    const fails = failures[row] ?? 0;
    if (fails === RULED_OUT) continue;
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
    failures[row] = fails | ((1 - hasRate) * failsRate);
  }
}

/** Used again and again, since large buffers made for each search would bring on full collections. */
let scratch = new Uint32Array(0);

/** The rows that fail no filter but these. */
export function rowsIgnoring(failures: Failures, ignored: number): Uint32Array {
  if (scratch.length < failures.length) scratch = new Uint32Array(2 * failures.length);
  const kept = scratch;
  let count = 0;
  for (let row = 0; row < failures.length; row++) {
    kept[count] = row;
    count += Number(((failures[row] ?? 0) & ~ignored) === 0);
  }
  return kept.slice(0, count);
}
