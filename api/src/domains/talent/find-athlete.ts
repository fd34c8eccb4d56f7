import { TenantType } from '@touchline/shared/contracts';
import { and, desc, eq, sql } from 'drizzle-orm';
import type { Context } from '../../kernel';
import { memberships, tenants, users } from '../identity/tables';
import { isListed } from './listed';
import { loadAthletes } from './load-athletes';

/** The player with this handle, in any letter case, and whether the public may see them. */
export async function findAthlete(context: Context, handle: string) {
  const { db, clock } = context;
  const isPublic = isListed(tenants.id, clock.now()).as('is_public');
  const [player] = await db
    .select({ id: tenants.id, isPublic })
    .from(users)
    .innerJoin(memberships, and(eq(memberships.userId, users.id), eq(memberships.owner, true)))
    .innerJoin(tenants, eq(tenants.id, memberships.tenantId))
    .where(
      and(
        sql`lower(${users.handle}) = lower(${handle.replace(/^@/, '')})`,
        eq(tenants.tenantAccountType, TenantType.Individual),
      ),
    )
    .orderBy(desc(isPublic))
    .limit(1);
  if (!player) return undefined;

  const [athlete] = await loadAthletes(context, [player.id]);
  return athlete && { ...athlete, isPublic: player.isPublic };
}
