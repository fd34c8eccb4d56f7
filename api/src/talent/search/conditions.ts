import { and, arrayContains, arrayOverlaps, eq, inArray, lte, sql, type SQL } from 'drizzle-orm';
import type { Location } from '../../places/location';
import { isInGoodStanding } from '../listed';
import { athleteRates, listings } from '../tables';
import { topicIdsOf, venueOf, type Criteria } from './criteria';

const pointAt = ({ x, y }: Location) => sql`point(${x}, ${y})`;

export const milesFrom = (location: Location) =>
  sql<number>`(${listings.location} <-> ${pointAt(location)})`;

/** Hours have two decimal places at most, so in hundredths all the arithmetic is exact. */
export const hundredthsOf = ({ hours }: Criteria) => Math.round(hours * 100);

/** A condition on `athlete_rates`: it is for a topic that counts, and its estimate is within budget. */
export function isSuitableRate(criteria: Criteria): SQL | undefined {
  const { budget } = criteria;
  const isForTopic = inArray(athleteRates.topicId, topicIdsOf(criteria));
  if (budget === null) return isForTopic;

  // The dearest hourly rate whose estimate still rounds to the budget or less.
  const dearest = Math.floor((budget * 100 + 49) / hundredthsOf(criteria));
  return and(
    isForTopic,
    lte(athleteRates.hourlyPence, dearest),
    lte(athleteRates.minimumPence, budget),
  );
}

/** Within the distance asked for, and within the distance that the athlete will travel. */
function isInReach({ location }: { location: Location }, miles: number | null) {
  return and(
    miles === null
      ? undefined
      : sql`${listings.location} <@ circle(${pointAt(location)}, ${miles})`,
    lte(milesFrom(location), listings.travelMiles),
  );
}

/** A condition on `talent_listings`: the athlete is public and meets every filter. */
export function isMatch(criteria: Criteria, now: Date): SQL | undefined {
  const { q, sport, career, interest, miles, budget } = criteria;
  const venue = venueOf(criteria);
  const topicIds = topicIdsOf(criteria);
  const hasSuitableRate = sql`exists (select from ${athleteRates}
    where ${athleteRates.tenantId} = ${listings.tenantId} and ${isSuitableRate(criteria)})`;

  return and(
    isInGoodStanding(now),
    topicIds.length > 0 ? arrayOverlaps(listings.topicIds, topicIds) : sql`false`,
    ...(q ?? []).map(({ words }) => arrayOverlaps(listings.words, words)),
    sport ? inArray(listings.sport, sport.covers) : undefined,
    career ? eq(listings.career, career) : undefined,
    interest ? arrayContains(listings.interests, [interest.slug]) : undefined,
    venue ? isInReach(venue, miles) : undefined,
    budget === null ? undefined : hasSuitableRate,
  );
}
