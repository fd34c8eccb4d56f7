import { and, eq, isNull, ne, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { enquiries } from '../bookings/tables';
import { roundMiles, type Location } from '../catalogue';
import type { Database } from '../../kernel';
import { squadLinks } from '../clubs/tables';
import { tenants } from '../identity/tables';
import { athleteProfiles, listings } from '../talent/tables';
import { requestPlayers, requests, requestSpots as spots } from './tables';

// Conditions on `requests`. A player is given as columns when many are matched at once, and as
// values for one, which lets the planner choose between the newest requests and the nearest.

type PlayerId = SQLWrapper | number;

interface Traits extends Record<'topicIds' | 'sport' | 'career' | 'category', SQLWrapper> {
  /** The condition that the request's area is within their travelling distance. */
  reaches: SQL;
}

/** It is open to all, and they are who it asks for. A budget rules nobody out: a player names their price. */
export const fits = ({ topicIds, sport, career, category, reaches }: Traits) =>
  and(
    sql`${requests.audience} = 'open' and ${requests.topicId} = any(${topicIds})`,
    or(isNull(requests.sports), sql`${sport} = any(${requests.sports})`),
    or(isNull(requests.career), eq(requests.career, career)),
    or(isNull(requests.category), eq(requests.category, category)),
    or(isNull(requests.area), reaches),
  );

export const isToClubOf = (playerId: PlayerId) =>
  sql`${requests.clubId} = (select ${squadLinks.clubId} from ${squadLinks}
    where ${squadLinks.playerId} = ${playerId} and ${squadLinks.status} = 'Joined')`;

/** The request is among those on which the player's `request_players` row has this flag. */
export const isMarked = (playerId: PlayerId, flag: 'isNamed' | 'isNudged' | 'isPassed') =>
  sql`${requests.id} = any(array(select ${requestPlayers.requestId} from ${requestPlayers}
    where ${requestPlayers.playerId} = ${playerId} and ${requestPlayers[flag]}))`;

export const hasOfferFrom = (playerId: PlayerId) =>
  sql`exists (select from ${enquiries}
    where ${enquiries.briefId} = ${requests.briefId} and ${enquiries.playerId} = ${playerId})`;

/** It is someone else's, whom the host has not disabled. */
export const isFromBuyerFor = (playerId: PlayerId) =>
  and(
    ne(requests.buyerId, playerId),
    // Read once. A look-up for each row makes the planner shy of walking the newest requests.
    sql`${requests.buyerId} <> all(array(select id from ${tenants} where not enabled))`,
  );

/** With a listing and its profile joined: the request is for that player, unless by name. */
export const isForListing = and(
  or(
    fits({
      topicIds: listings.topicIds,
      sport: listings.sport,
      career: listings.career,
      category: athleteProfiles.category,
      reaches: sql`exists (select from ${spots} where ${spots.area} = ${requests.area}
        and ${spots.location} <@ circle(${athleteProfiles.location}, ${listings.travelMiles}))`,
    }),
    and(sql`${requests.audience} = 'club'`, isToClubOf(listings.tenantId)),
  ),
  isFromBuyerFor(listings.tenantId),
);

export const pointOf = ({ x, y }: Location) => sql`point(${x}, ${y})`;

/** How far it is from a spot to each of these areas, as the crow flies. */
export async function milesTo(db: Database, from: Location | null, areas: (string | null)[]) {
  const named = areas.filter((area) => area !== null);
  if (!from || named.length === 0) return new Map<string | null, number>();
  const rows = await db
    .select({ area: spots.area, miles: sql<number>`min(${spots.location} <-> ${pointOf(from)})` })
    .from(spots)
    .where(sql`${spots.area} in ${named}`)
    .groupBy(spots.area);
  return new Map<string | null, number>(rows.map(({ area, miles }) => [area, roundMiles(miles)]));
}
