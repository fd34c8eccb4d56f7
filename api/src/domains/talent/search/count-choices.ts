import type { Options } from '../../catalogue';
import type { LabelColumn, Ranges } from '../listing-index/columns';
import type { ListingIndex } from '../listing-index/listing-index';
import type { Criteria } from './criteria';
import type { Matches } from './find-matches';

export type Tally = Record<string, number>;

function countRows(counts: Uint32Array, rows: Uint32Array, codes: Int32Array) {
  for (let at = 0; at < rows.length; at++) {
    const code = codes[rows[at] ?? 0] ?? 0;
    counts[code] = (counts[code] ?? 0) + 1;
  }
}

function countItems(counts: Uint32Array, rows: Uint32Array, codes: Int32Array, ranges: Ranges) {
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    for (let item = ranges.start(row), end = ranges.end(row); item < end; item++) {
      const code = codes[item] ?? 0;
      counts[code] = (counts[code] ?? 0) + 1;
    }
  }
}

/** How many of these rows have each label. `ranges` is for a column where a row has several. */
function tally(rows: Uint32Array, { codes, labels }: LabelColumn, ranges?: Ranges): Tally {
  const counts = new Uint32Array(labels.length);
  if (ranges) countItems(counts, rows, codes.toArray(), ranges);
  else countRows(counts, rows, codes.toArray());
  const entries = labels.map((label, code): [string, number] => [label, counts[code] ?? 0]);
  return Object.fromEntries(entries.filter(([label, count]) => label && count > 0));
}

/** A tally of sports, with each family's total added. */
export function withFamilies(sports: Tally, { sportFamilies }: Options): Tally {
  const totals = sportFamilies.map(({ slug, covers }): [string, number] => [
    slug,
    covers.reduce((sum, sport) => sum + (sports[sport] ?? 0), 0),
  ]);
  return { ...sports, ...Object.fromEntries(totals) };
}

export const countSports = (index: ListingIndex, options: Options, matches: Matches) =>
  withFamilies(tally(matches.rowsWithout('sport'), index.sport), options);

/** How many each choice of each filter would find, with the other filters as they are. */
export function countChoices(
  index: ListingIndex,
  options: Options,
  criteria: Criteria,
  matches: Matches,
) {
  return {
    sport: countSports(index, options, matches),
    career: tally(matches.rowsWithout('career'), index.career),
    category: tally(matches.rowsWithout('category'), index.category),
    interest: tally(matches.rowsWithout('interest'), index.interest, index.interests),
    topic: Object.fromEntries(
      criteria.topics.map(({ id, slug }) => [slug, matches.topicCounts[id] ?? 0]),
    ),
  };
}
