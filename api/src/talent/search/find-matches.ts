import type { SearchSort } from '@touchline/shared/contracts/talent/talent-rules';
import { desc } from 'drizzle-orm';
import type { Context } from '../../core';
import { listings } from '../tables';
import { cheapestFirst } from './cheapest-first';
import { isMatch, milesFrom } from './conditions';
import type { Criteria, Slice } from './criteria';

function orderOf(sort: SearchSort, { place }: Criteria) {
  if (sort === 'nearest' && place) return [milesFrom(place.location)];
  return [desc(sort === 'following' ? listings.following : listings.rank), desc(listings.tenantId)];
}

/** The ids of one slice of the matching athletes. Every order is an index's, so none sorts them all. */
export async function findMatches(
  context: Context,
  criteria: Criteria,
  sort: SearchSort,
  slice: Slice,
) {
  if (criteria.topics.length === 0) return [];
  if (sort === 'price') return cheapestFirst(context, criteria, slice);

  const rows = await context.db
    .select({ id: listings.tenantId })
    .from(listings)
    .where(isMatch(criteria, context.clock.now()))
    .orderBy(...orderOf(sort, criteria))
    .offset(slice.offset)
    .limit(slice.limit);
  return rows.map(({ id }) => id);
}
