import { formatPence, type CallOutput } from '@touchline/shared/contracts';
import { countOf, describeReach } from '@touchline/shared/contracts/talent/describe-figures';
import { searchQuery } from '@touchline/shared/contracts/talent/search-query';
import { DIRECTORY } from '@touchline/shared/contracts/talent/talent-rules';
import type { Context } from '../../../kernel';
import { distance, loadOptions, townsNamed, type Town } from '../../catalogue';
import { currentIndex } from '../listing-index/current-index';
import { loadAthletes } from '../load-athletes';
import { countSports } from '../search/count-choices';
import { readCriteria, sliceFor } from '../search/criteria';
import { describeMatch } from '../search/describe-match';
import { findMatches } from '../search/find-matches';
import { lowestEstimates } from '../search/lowest-estimates';
import { orderMatches } from '../search/order-matches';
import { pathOf, sportsWithPages } from './directory-paths';
import { townsWithPages } from './towns-with-pages';

export type Directory = CallOutput<'GET /talent/directory'>;

const MOST_TOWNS_LINKED = 24;

function rangeOf(rows: number[], priceOf: (row: number) => number): Directory['prices'] {
  if (rows.length === 0) return null;
  const prices = Float64Array.from(rows, priceOf);
  return {
    lowestPence: prices.reduce((a, b) => Math.min(a, b)),
    highestPence: prices.reduce((a, b) => Math.max(a, b)),
  };
}

function describe(
  sport: string,
  town: Town | undefined,
  count: number,
  prices: Directory['prices'],
) {
  const who = `${sport.toLowerCase()} athlete`;
  const where = town ? `${describeReach(DIRECTORY.miles)} of ${town.label}` : 'across the UK';
  if (!prices) return `There are no ${who}s to book ${where} yet.`;
  const [lowest, highest] = [prices.lowestPence, prices.highestPence].map(formatPence);
  const cost =
    lowest === highest
      ? `Prices start at ${lowest}.`
      : `Starting prices run from ${lowest} to ${highest}.`;
  return `${countOf(count, who)} to book ${where}. ${cost}`;
}

/** The page of a sport, or of a sport near a town. Null if either is unknown. */
export async function loadDirectory(
  context: Context,
  slugs: { sport?: string; town?: string },
): Promise<Directory | null> {
  const options = await loadOptions(context.db);
  const sports = sportsWithPages(options);
  const sport = sports.find(({ slug }) => slug === slugs.sport?.toLowerCase());
  const [town, namesake] = slugs.town ? townsNamed(slugs.town) : [];
  if (!sport || namesake || (slugs.town && !town)) return null;

  const filters = {
    sport: sport.slug,
    ...(town && { place: town.label, miles: String(DIRECTORY.miles) }),
  };
  const query = searchQuery.parse(filters);
  const criteria = await readCriteria(context, options, query);
  const index = await currentIndex(context.db);
  const matches = await findMatches(index, criteria, context.clock);
  const rows = matches.rows.array();
  const sort = town ? 'nearest' : 'recommended';
  const ids = orderMatches(index, criteria, matches.rows, { sort, ...sliceFor(query) });
  const prices = rangeOf(rows, lowestEstimates(index, criteria));

  const towns = townsWithPages(index, matches.rowsWithout('place')).filter((each) => each !== town);
  const milesTo = ({ location }: Town) => (town ? distance(town.location, location) : 0);
  const nearby = towns.sort((a, b) => milesTo(a) - milesTo(b)).slice(0, MOST_TOWNS_LINKED);
  const counts = countSports(index, options, matches);
  const otherSports = sports.filter(
    (each) => each !== sport && (counts[each.slug] ?? 0) >= DIRECTORY.fewestIndexed,
  );

  const athletes = await loadAthletes(context, ids, options);
  return {
    path: pathOf(sport, town),
    heading: `${sport.name} athletes ${town ? `near ${town.label}` : 'to book'}`,
    description: describe(sport.name, town, rows.length, prices),
    filters,
    totalCount: rows.length,
    prices,
    list: athletes.flatMap((athlete) => describeMatch(athlete, criteria)),
    related: [
      {
        heading: `${sport.name} ${town ? 'elsewhere' : 'by town'}`,
        links: [
          ...(town ? [{ label: 'Across the UK', path: pathOf(sport) }] : []),
          ...nearby.map((each) => ({ label: each.label, path: pathOf(sport, each) })),
        ],
      },
      {
        heading: town ? `Other sports near ${town.label}` : 'Other sports',
        links: otherSports.map((each) => ({ label: each.name, path: pathOf(each, town) })),
      },
    ].filter(({ links }) => links.length > 0),
  };
}
