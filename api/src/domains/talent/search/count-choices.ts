import type { Options } from '../../catalogue';
import type { ListingIndex } from '../listing-index/listing-index';
import type { RowSet, RowSets } from '../listing-index/row-sets';
import type { Matches } from './find-matches';

export type Tally = Record<string, number>;

/** How many of these rows have each value. */
function tally(rows: RowSet, sets: RowSets<string>): Tally {
  const counts = [...sets].map(
    ([value, having]) => [value, having.intersection_size(rows)] as const,
  );
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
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
export function countChoices(index: ListingIndex, options: Options, matches: Matches) {
  return {
    sport: countSports(index, options, matches),
    career: tally(matches.rowsWithout('career'), index.career),
    category: tally(matches.rowsWithout('category'), index.category),
    interest: tally(matches.rowsWithout('interest'), index.interest),
    topic: matches.countTopics(),
  };
}
