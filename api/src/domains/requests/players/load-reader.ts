import { TenantType } from '@touchline/shared/contracts';
import { and, eq, or, sql } from 'drizzle-orm';
import { Refusal, type Caller, type Context } from '../../../kernel';
import { isListed } from '../../talent';
import { athleteProfiles as profiles, listings } from '../../talent/tables';
import { fits, isMarked, isToClubOf, pointOf } from '../matching';
import { requests, requestSpots as spots } from '../tables';

/** The caller's organisation, which must be a player's own. */
export function playerIdOf({ tenant }: Pick<Caller, 'tenant'>): number {
  if (tenant.tenantAccountType === TenantType.Individual) return tenant.id;
  throw new Refusal('forbidden', 'Only a player can do this.');
}

/** A listed player, with the two conditions on `requests` that say which are for them. */
export async function loadReader({ db, clock }: Context, id: number) {
  const { topicIds, sport, career, travelMiles } = listings;
  const { category, location } = profiles;
  const [player] = await db
    .select({ topicIds, sport, career, travelMiles, category, location })
    .from(listings)
    .innerJoin(profiles, eq(profiles.tenantId, listings.tenantId))
    .where(and(eq(listings.tenantId, id), isListed(listings.tenantId, clock.now())));
  if (!player?.location) return undefined;

  const nearby = await db
    .selectDistinct({ area: spots.area })
    .from(spots)
    .where(sql`${spots.location} <@ circle(${pointOf(player.location)}, ${player.travelMiles})`);
  const fitting = fits({
    topicIds: sql.param(player.topicIds),
    sport: sql.param(player.sport),
    career: sql.param(player.career),
    category: sql.param(player.category),
    reaches: sql`${requests.area} = any(${sql.param(nearby.map(({ area }) => area))})`,
  });
  return {
    location: player.location,
    isFitting: fitting,
    isDirect: or(isMarked(id, 'isNamed'), isToClubOf(id)),
  };
}

export type Reader = Awaited<ReturnType<typeof loadReader>>;
