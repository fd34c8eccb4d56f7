import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../../kernel';
import { subscribedUntil } from '../../billing';
import { subscriptions } from '../../billing/tables';
import type { Location } from '../../catalogue';
import { memberships, tenants, users } from '../../identity/tables';
import { ratesOf } from '../rates-of';
import { athleteProfiles as profiles, listings } from '../tables';

/** Few enough that other requests hardly wait while they are parsed. */
export const LISTINGS_A_READ = 1000;

type Profile = Location & { town: string; category: string | null };

/** The first listings that meet a condition, by id, with what the index needs from other tables. */
export function readListings(db: Database, where: SQL) {
  const { tenantId, sport, career, interests, travelMiles, following, rank } = listings;
  // Subqueries cost one lookup a row, where a join may read its table from the start for each batch.
  const handle = sql<string>`(select ${users.handle} from ${memberships}
    join ${users} on ${users.id} = ${memberships.userId}
    where ${and(eq(memberships.tenantId, tenantId), eq(memberships.owner, true))})`;
  const until = sql`select extract(epoch from ${subscribedUntil}) * 1000
    from ${subscriptions} join ${tenants} on ${tenants.id} = ${subscriptions.tenantId}
    where ${tenants.id} = ${tenantId} and ${tenants.enabled}`;
  const profile = sql`select json_build_object('town', ${profiles.town}, 'category', ${profiles.category},
      'x', ${profiles.location}[0], 'y', ${profiles.location}[1])
    from ${profiles} where ${profiles.tenantId} = ${tenantId}`;

  return db
    .select({
      id: tenantId,
      sport,
      career,
      interests,
      travelMiles,
      following,
      rank,
      // JSON is parsed many times faster than an array's own text.
      words: sql<string[]>`to_json(${listings.words})`,
      // Drizzle drops the table's name from a column that is not nested.
      handle: sql<string>`coalesce(${handle}, '')`,
      listedUntil: sql`coalesce((${until})::float8, '-infinity')`.mapWith(Number),
      profile: sql<Profile>`(${profile})`,
      rates: ratesOf(tenantId),
    })
    .from(listings)
    .where(where)
    .orderBy(tenantId)
    .limit(LISTINGS_A_READ);
}

export type IndexedListing = Awaited<ReturnType<typeof readListings>>[number];
