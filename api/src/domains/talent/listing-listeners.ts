import { arrayContains, eq, type SQL } from 'drizzle-orm';
import { on, type Context } from '../../kernel';
import { interestReworded, sportReworded } from '../catalogue';
import { playerClubChanged } from '../clubs';
import { deletingTenant, ownedTenantIds, tenantChanged, userChanged } from '../identity';
import { refreshListings, removeListing } from './refresh-listings';
import { listings } from './tables';

async function refreshWhere(context: Context, which: SQL) {
  const rows = await context.db
    .select({ id: listings.tenantId })
    .from(listings)
    .where(which)
    .orderBy(listings.tenantId);
  await refreshListings(
    context,
    rows.map(({ id }) => id),
  );
}

/** A listing copies from other domains, so it is made again whenever one of them changes its part. */
export const listingListeners = [
  on(userChanged, async (context, user) =>
    refreshListings(context, await ownedTenantIds(context.db, user)),
  ),
  on(tenantChanged, (context, { id }) => refreshListings(context, [id])),
  on(playerClubChanged, refreshListings),
  on(sportReworded, (context, slug) => refreshWhere(context, eq(listings.sport, slug))),
  on(interestReworded, (context, slug) =>
    refreshWhere(context, arrayContains(listings.interests, [slug])),
  ),
  on(deletingTenant, ({ db }, { id }) => removeListing(db, id)),
];
