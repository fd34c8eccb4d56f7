import type { CallOutput } from '@touchline/shared/contracts';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import type { SearchQuery } from '@touchline/shared/contracts/talent/search-query';
import type { SearchSort } from '@touchline/shared/contracts/talent/talent-rules';
import { emit, Refusal, type Context } from '../../../kernel';
import { reloadOptions, type Options } from '../../catalogue';
import { searchFoundNobody } from '../events';
import { currentIndex } from '../listing-index/current-index';
import type { ListingIndex } from '../listing-index/listing-index';
import { shareReadings } from '../share-readings';
import { countChoices } from './count-choices';
import { readCriteria, sliceFor, topicsAsked, venueOf, type Criteria } from './criteria';
import { correctedText, describeMatch } from './describe-match';
import { findMatches } from './find-matches';
import { loadResults } from './load-results';
import { nearestSearch } from './nearest-search';
import { orderMatches } from './order-matches';
import { admitSearch, takeTurn } from './search-queue';
import { sportNamedIn } from './sport-named-in';

const currentOptions = shareReadings(reloadOptions);

function sortOf({ sort }: SearchQuery, criteria: Criteria): SearchSort {
  if (sort === null) return venueOf(criteria) ? 'nearest' : 'recommended';
  return sort === 'nearest' && !criteria.place ? 'recommended' : sort;
}

function nearestWithAthletes(
  context: Context,
  options: Options,
  index: ListingIndex,
  emptySearch: Criteria,
) {
  const matchingRows = async (criteria: Criteria) =>
    (await findMatches(index, criteria, context.clock)).rows;
  async function best(criteria: Criteria, sort: SearchSort) {
    const rows = await matchingRows(criteria);
    const ids = orderMatches(index, criteria, rows, { sort, offset: 0, limit: 1 });
    const athletes = await loadResults(context, { ids, options });
    return athletes.flatMap((athlete) => describeMatch(athlete, criteria))[0];
  }
  return nearestSearch(emptySearch, {
    count: async (criteria) => (await matchingRows(criteria)).size(),
    leastMiles: async (criteria) => (await best(criteria, 'nearest'))?.miles ?? Infinity,
    leastPence: async (criteria) => (await best(criteria, 'price'))?.estimatePence ?? 0,
  });
}

export async function searchAthletes(
  context: Context,
  query: SearchQuery,
): Promise<CallOutput<'GET /talent/search'>> {
  if (query.date && query.date < inLondon(context.clock.now()).date) {
    throw new Refusal('invalid', `"${query.date}" won't do for date. It has already passed.`);
  }
  return admitSearch(() => search(context, query));
}

async function search(context: Context, query: SearchQuery) {
  const { db } = context;
  const [{ options }, index] = await Promise.all([currentOptions(db), currentIndex(db)]);
  await takeTurn();
  const criteria = await readCriteria(context, options, query);
  const sort = sortOf(query, criteria);

  const matches = await findMatches(index, criteria, context.clock);
  const totalCount = matches.rows.size();
  const counts = countChoices(index, options, matches);
  const ids = orderMatches(index, criteria, matches.rows, { sort, ...sliceFor(query) });

  const athletes = await loadResults(context, { ids, options });
  await takeTurn();
  const [first] = athletes;
  const [topic, secondTopic] = topicsAsked(criteria);
  if (totalCount === 0 && (query.page ?? 1) === 1) {
    const words = criteria.q?.terms.map(({ typed }) => typed) ?? [];
    const sport = criteria.sport ?? sportNamedIn(words, options);
    await emit(context, searchFoundNobody, { place: venueOf(criteria)?.label, sport: sport?.name });
  }

  return {
    list: athletes.flatMap((athlete) => describeMatch(athlete, criteria)),
    totalCount,
    counts,
    understood: {
      correctedText: first ? correctedText(first, criteria) : null,
      sport: criteria.sport?.slug ?? null,
      topic: topic && !secondTopic ? topic.slug : null,
      interest: criteria.interest?.slug ?? null,
      place: venueOf(criteria)?.label ?? null,
      placeDetails: venueOf(criteria) ?? undefined,
      hours: criteria.hours,
      sort,
    },
    nearest: totalCount === 0 ? await nearestWithAthletes(context, options, index, criteria) : null,
  };
}
