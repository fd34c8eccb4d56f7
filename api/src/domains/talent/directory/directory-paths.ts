import * as paths from '@touchline/shared/contracts/paths';
import { searchQuery } from '@touchline/shared/contracts/talent/search-query';
import { DIRECTORY } from '@touchline/shared/contracts/talent/talent-rules';
import type { Context } from '../../../kernel';
import { loadOptions, slugOf, type Options, type Town } from '../../catalogue';
import { currentIndex } from '../listing-index/current-index';
import { readCriteria } from '../search/criteria';
import { findMatches } from '../search/find-matches';
import { townsByCode, townsWithPages } from './towns-with-pages';

/** Each sport and each family of sports has pages. */
export const sportsWithPages = ({ sports, sportFamilies }: Options) => [
  ...sports,
  ...sportFamilies.map(({ family, ...rest }) => ({ ...rest, name: family })),
];

export const pathOf = ({ slug }: { slug: string }, town?: Town | null) =>
  town ? paths.talentInTown(slug, slugOf(town.label)) : paths.talentInSport(slug);

/** The pages with enough players to be indexed, in the same order on every process. */
export async function directoryPaths(context: Context): Promise<string[]> {
  const options = await loadOptions(context.db);
  const criteria = await readCriteria(context, options, searchQuery.parse({}));
  const index = await currentIndex(context.db);
  const { rows } = await findMatches(index, criteria, context.clock);
  const towns = townsByCode(index);

  return sportsWithPages(options).flatMap((sport) => {
    const own = index.sport.rowsWithAny(sport.covers).intersection(rows);
    if (own.size() < DIRECTORY.fewestIndexed) return [];
    return [null, ...townsWithPages(index, own, towns)].map((town) => pathOf(sport, town));
  });
}
