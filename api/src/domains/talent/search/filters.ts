import { estimatePence } from '@touchline/shared/contracts/talent/estimate';
import type { Place } from '../../catalogue';
import type { LabelColumn } from '../listing-index/columns';
import type { ListingIndex } from '../listing-index/listing-index';
import { topicIdsOf, type Criteria } from './criteria';

/** The filters whose choices are counted, each with the bit that marks a row as failing it. */
export const FAILS = { rate: 1, place: 2, sport: 4, career: 8, category: 16, interest: 32 };
export type Filter = keyof typeof FAILS;

/** Above any rate, and unlike infinity it keeps the scan in whole numbers. */
const NO_LIMIT = 2 ** 30 - 1;

/** Each town's distance from a place, by the town's code. */
export const milesByTown = ({ townLocations }: ListingIndex, place: Place) =>
  Float64Array.from(townLocations, place.milesFrom);

/** Marks the ids that are listed, in a table that has room for every topic in the index. */
export function byTopicId({ highestTopicId }: ListingIndex, ids: number[]): Uint8Array {
  const table = new Uint8Array(highestTopicId + 1);
  for (const id of ids) table[id] = 1;
  return table;
}

/** The most that a rate and its minimum may be, so that no estimate need be worked out to test one. */
function limitsOf({ budget, hours }: Criteria) {
  if (budget === null) return { mostHourly: NO_LIMIT, mostMinimum: NO_LIMIT };
  let mostHourly = Math.ceil((budget + 1) / (Math.round(hours * 100) / 100));
  while (estimatePence({ hourlyPence: mostHourly, minimumPence: null }, hours) > budget)
    mostHourly--;
  return { mostHourly, mostMinimum: budget };
}

/** By each label's code, the filter's bit if it is not wanted. */
const failing = ({ labels }: LabelColumn, filter: Filter, wanted: string[] | null) =>
  Uint8Array.from(labels, (label) => (!wanted || wanted.includes(label) ? 0 : FAILS[filter]));

/** Above zero for the rows that lack a typed word or are busy on the date. No count includes them. */
function ruledOut(index: ListingIndex, { q, date, busyIds }: Criteria) {
  const terms = q?.terms ?? [];
  const marks = new Uint8Array(index.rowCount).fill(terms.length);
  terms.forEach(({ words }, position) => {
    // A row counts down only if it had every term so far, and once however many of the words it has.
    const left = terms.length - position;
    for (const word of words) {
      for (const row of index.words.rowsWith(word)) if (marks[row] === left) marks[row] = left - 1;
    }
  });
  for (const id of date ? busyIds : []) {
    const row = index.rowOf(id);
    if (row !== undefined) marks[row] = 1;
  }
  return marks;
}

/** The filters as tables, so that testing a row takes a few look-ups and no calls. */
export function tablesFor(index: ListingIndex, criteria: Criteria) {
  const { sport, career, category, interest, place, miles } = criteria;
  const withinMiles = (each: number) => (each <= (miles ?? Infinity) ? each : Infinity);
  return {
    isRuledOut: ruledOut(index, criteria),
    bySport: failing(index.sport, 'sport', sport?.covers ?? null),
    byCareer: failing(index.career, 'career', career && [career]),
    byCategory: failing(index.category, 'category', category && [category]),
    /** How far an athlete of each town would have to travel. */
    journeys: place
      ? milesByTown(index, place).map(withinMiles)
      : new Float64Array(index.townLocations.length),
    interestCode: interest && index.interest.labels.indexOf(interest.slug),
    countsTopic: byTopicId(index, topicIdsOf(criteria)),
    isRemote: byTopicId(
      index,
      criteria.topics.filter((topic) => topic.isRemote).map(({ id }) => id),
    ),
    ...limitsOf(criteria),
  };
}

export type Tables = ReturnType<typeof tablesFor>;
