import type { ClubDetails } from '@touchline/shared/contracts/clubs/club-details';
import { eq } from 'drizzle-orm';
import { found, Refusal, type Context } from '../core';
import { resolveTown } from '../places/resolve-place';
import { sports } from '../talent/tables';
import { tenants } from '../tenants/tables';
import { clubProfiles } from './tables';

/** Saves a club's name and public details. */
export async function saveDetails(context: Context, tenantId: number, details: ClubDetails) {
  const { db, domains } = context;
  const { name, sport, story } = details;
  if ((await db.$count(sports, eq(sports.slug, sport))) === 0) {
    throw new Refusal('invalid', 'Please choose your sport from the list.');
  }
  const { label: town, location } = resolveTown(details.town);
  const profile = { sport, town, location, story };

  await db.transaction(async () => {
    const renamed = await db
      .update(tenants)
      .set({ name })
      .where(eq(tenants.id, tenantId))
      .returning();
    await db
      .insert(clubProfiles)
      .values({ tenantId, ...profile })
      .onConflictDoUpdate({ target: clubProfiles.tenantId, set: profile });
    for (const domain of domains)
      await domain.afterTenantChanged?.(context, found(renamed, 'club'));
  });
}
