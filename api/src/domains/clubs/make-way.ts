import { eq } from 'drizzle-orm';
import { Refusal, type Context } from '../../kernel';
import { lockTenants } from '../identity';
import { linkOf } from './link-of';
import { squadLinks } from './tables';

/**
 * Locks a player who is about to be linked to a club, and gives the link that they already have to
 * it, if any. One to a club that they only named is dropped; a place in another squad is refused.
 */
export async function makeWayFor({ db }: Context, clubId: number, playerId: number) {
  await lockTenants(db, [playerId]);
  const present = await linkOf(db, playerId);
  if (!present || present.clubId === clubId) return present;
  if (present.status === 'Joined') {
    throw new Refusal('conflict', `You can be in one squad. Leave ${present.club.name} first.`);
  }
  await db.delete(squadLinks).where(eq(squadLinks.id, present.id));
  return undefined;
}
