import { eq } from 'drizzle-orm';
import { emit, type Context } from '../../kernel';
import { setPaidByClub } from '../billing';
import { lockTenants, mailOwner, type Tenant } from '../identity';
import { playerClubChanged } from './events';
import { removedMail } from './mails';
import { squadLinks, type SquadLink } from './tables';

/** Deletes a link, and with it the player's seat. */
export async function endLink(context: Context, { id, playerId }: SquadLink): Promise<void> {
  if (playerId) await lockTenants(context.db, [playerId]);
  await context.db.delete(squadLinks).where(eq(squadLinks.id, id));
  if (!playerId) return;
  await setPaidByClub(context, [playerId], false);
  await emit(context, playerClubChanged, [playerId]);
}

/** Ends a link from the club's side, and tells the player. */
export async function removeLink(context: Context, club: Tenant, link: SquadLink): Promise<void> {
  await endLink(context, link);
  if (link.playerId) await mailOwner(context, link.playerId, removedMail, { club: club.name });
}

/** Ends every link of a club that is being deleted. */
export async function disbandSquad(context: Context, club: Tenant): Promise<void> {
  const squad = await context.db.select().from(squadLinks).where(eq(squadLinks.clubId, club.id));
  for (const link of squad) await removeLink(context, club, link);
}
