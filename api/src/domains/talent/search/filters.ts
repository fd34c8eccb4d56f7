import { estimatePence } from '@touchline/shared/contracts/talent/estimate';
import type { Place } from '../../catalogue';
import type { ListingIndex } from '../listing-index/listing-index';
import { RowSet } from '../listing-index/row-sets';
import {
  listedRows,
  rowsThatTravel,
  rowsWithRateWithin,
  type RateLimits,
} from '../listing-index/scan';
import type { Criteria } from './criteria';
import type { Term } from './terms';

/** Each town's distance from a place, by the town's code. */
export const milesByTown = ({ townLocations }: ListingIndex, place: Place) =>
  Float64Array.from(townLocations, place.milesFrom);

function rowsWithTerm(index: ListingIndex, { words }: Term): RowSet {
  const rows = new RowSet();
  for (const word of words) {
    for (const row of index.words.rowsWith(word)) rows.add(row);
  }
  return rows;
}

/** The rows that are listed, have every typed word and are free on the date. No count includes any other. */
export function eligibleRows(index: ListingIndex, { q, date, busyIds }: Criteria, now: Date) {
  const rows = listedRows(index, now);
  for (const term of q?.terms ?? []) rows.intersection(rowsWithTerm(index, term));
  for (const id of date ? busyIds : []) {
    const row = index.rowOf(id);
    if (row !== undefined) rows.remove(row);
  }
  return rows;
}

/** Null is no filter. */
export function rowsInReach(index: ListingIndex, { place, miles }: Criteria): RowSet | null {
  const withinMiles = (each: number) => (each <= (miles ?? Infinity) ? each : Infinity);
  return place && rowsThatTravel(index, milesByTown(index, place).map(withinMiles));
}

/** The most that a rate and its minimum may be, so that no estimate need be worked out to test one. */
function limitsOf(budget: number, hours: number): RateLimits {
  let mostHourly = Math.ceil((budget + 1) / (Math.round(hours * 100) / 100));
  while (estimatePence({ hourlyPence: mostHourly, minimumPence: null }, hours) > budget)
    mostHourly--;
  return { mostHourly, mostMinimum: budget };
}

/** The rows that offer a topic within the budget. */
export const rowsOffering = (index: ListingIndex, { budget, hours }: Criteria, topicId: number) =>
  budget === null
    ? index.topic.rowsWith(topicId)
    : rowsWithRateWithin(index, topicId, limitsOf(budget, hours));
