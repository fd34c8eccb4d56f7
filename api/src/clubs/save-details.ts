import type { ClubDetails } from '@touchline/shared/contracts/clubs/club-details';
import type { Context } from '../core';
import { resolveTown } from '../places/resolve-place';
import { offeredOptions } from '../talent/offered-options';
import { choose } from '../talent/options';
import { updateTenant } from '../tenants/update-tenant';
import { clubProfiles } from './tables';

/** Saves a club's name and public details. */
export async function saveDetails(context: Context, tenantId: number, details: ClubDetails) {
  const { db } = context;
  const sport = choose('sport', (await offeredOptions(db, tenantId)).sports, details.sport).slug;
  const { label: town, location } = resolveTown(details.town);
  const profile = { sport, town, location, story: details.story };

  await db.transaction(async () => {
    await updateTenant(context, tenantId, { name: details.name });
    await db
      .insert(clubProfiles)
      .values({ tenantId, ...profile })
      .onConflictDoUpdate({ target: clubProfiles.tenantId, set: profile });
  });
}
