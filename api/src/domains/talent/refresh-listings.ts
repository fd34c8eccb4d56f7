import { and, inArray, lt, sql } from 'drizzle-orm';
import { batches, emit, publicPagesChanged, type Context, type Database } from '../../kernel';
import { deletionVariants } from '../catalogue';
import { loadAthletes, type Athlete } from './load-athletes';
import { searchableText } from './searchable-text';
import { athleteProfiles, listedWords, listings } from './tables';

/**
 * Everyone in a town is at the same point, and the previous release orders by distance alone.
 * A tiny offset that differs for each keeps its "nearest first" in one order from page to page.
 */
const NUDGE_MILES = 1e-9;

/** Raise it when `searchableText` changes, and the sweep makes every listing again. */
const FORMAT = 2;
const LISTINGS_A_SWEEP = 5000;
/** Few enough that a player who is saving hardly waits for the lock. */
const LISTINGS_A_TRANSACTION = 100;

/** Verified first, then fuller profiles, then larger followings. */
function rankOf({ isVerified, backgroundImageUrl, story, interests, socialFollowing }: Athlete) {
  const fullness = [backgroundImageUrl, story, interests.length].filter(Boolean).length;
  return (
    Number(isVerified) * 1000 +
    fullness * 100 +
    Math.round(Math.log10(1 + (socialFollowing ?? 0)) * 10)
  );
}

function listingOf(athlete: Athlete): (typeof listings.$inferInsert)[] {
  const { id, handle, sport, location, topicIds, isPaused, isHidden } = athlete;
  if (!handle || !sport || !location || topicIds.length === 0 || isPaused || isHidden) return [];
  return [
    {
      tenantId: id,
      sport: sport.slug,
      career: athlete.career,
      interests: athlete.interests.map(({ slug }) => slug),
      topicIds,
      words: [...new Set(searchableText(athlete).flatMap(({ words }) => words))],
      location: { x: location.x + id * NUDGE_MILES, y: location.y + id * NUDGE_MILES * Math.SQRT2 },
      travelMiles: athlete.travelMiles,
      following: athlete.socialFollowing ?? 0,
      rank: rankOf(athlete),
      format: FORMAT,
    },
  ];
}

/** Swaps these players' listings for new ones, and keeps the list of words in step. */
async function replaceListings(
  db: Database,
  ids: number[],
  rows: (typeof listings.$inferInsert)[],
) {
  const old = await db.delete(listings).where(inArray(listings.tenantId, ids)).returning();
  if (rows.length > 0) await db.insert(listings).values(rows);

  const words = new Set(rows.flatMap((row) => row.words));
  // Sorted, so that two saves take their locks in the same order.
  for (const batch of batches([...words].sort())) {
    await db
      .insert(listedWords)
      .values(batch.map((word) => ({ word, skeletons: deletionVariants(word) })))
      .onConflictDoNothing();
  }

  const dropped = old.flatMap((row) => row.words).filter((word) => !words.has(word));
  if (dropped.length === 0) return;
  const isUnused = sql`not exists (select from ${listings} where ${listings.words} @> array[${listedWords.word}])`;
  await db.delete(listedWords).where(and(inArray(listedWords.word, dropped), isUnused));
}

/** Brings these players' listings into line with their profiles. Other ids are passed over. */
export function refreshListings(context: Context, tenantIds: number[]): Promise<void> {
  return context.db.transaction(async (db) => {
    for (const batch of batches(tenantIds)) {
      const locked = await db
        .select({ id: athleteProfiles.tenantId })
        .from(athleteProfiles)
        .where(inArray(athleteProfiles.tenantId, batch))
        .for('no key update');
      const ids = locked.map(({ id }) => id);
      if (ids.length === 0) continue;

      const athletes = await loadAthletes(context, ids);
      await replaceListings(db, ids, athletes.flatMap(listingOf));
      await emit(context, publicPagesChanged, null);
    }
  });
}

/** Makes again the listings that an earlier release made, a part at each sweep. */
export async function refreshOldListings(context: Context): Promise<void> {
  const old = await context.db
    .select({ id: listings.tenantId })
    .from(listings)
    .where(lt(listings.format, FORMAT))
    .limit(LISTINGS_A_SWEEP);
  const ids = old.map(({ id }) => id);
  while (ids.length > 0) await refreshListings(context, ids.splice(0, LISTINGS_A_TRANSACTION));
}

/** Takes a player out of search, along with any word that only they used. */
export const removeListing = (db: Database, tenantId: number) =>
  replaceListings(db, [tenantId], []);
