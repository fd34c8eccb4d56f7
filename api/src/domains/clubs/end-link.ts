import { eq, inArray } from 'drizzle-orm';
import { emit, type Context } from '../../kernel';
import { setPaidByClub } from '../billing';
import { lockTenants, mailOwners, type Tenant } from '../identity';
import { playerClubChanged } from './events';
import { idsOf, playerIdsOf } from './link-of';
import { removedMail } from './mails';
import { squadLinks, type SquadLink } from './tables';

/** Deletes links, and with them the players' seats. Gives the players who still had them. */
export async function endLinks(context: Context, links: SquadLink[]): Promise<number[]> {
  const { db } = context;
  await lockTenants(db, playerIdsOf(links));
  // A player who had only named the club may have joined another before that lock.
  const playerIds = playerIdsOf(
    await db
      .delete(squadLinks)
      .where(inArray(squadLinks.id, idsOf(links)))
      .returning(),
  );
  await setPaidByClub(context, playerIds, false);
  await emit(context, playerClubChanged, playerIds);
  return playerIds;
}

/** Ends links from the club's side, and tells the players. */
export async function removeLinks(context: Context, club: Tenant, links: SquadLink[]) {
  const playerIds = await endLinks(context, links);
  const mails = playerIds.map((tenantId) => ({ tenantId, variables: { club: club.name } }));
  await mailOwners(context, removedMail, mails);
  return links;
}

/** Ends every link of a club that is being deleted. */
export async function disbandSquad(context: Context, club: Tenant): Promise<void> {
  const squad = await context.db.select().from(squadLinks).where(eq(squadLinks.clubId, club.id));
  if (squad.length > 0) await removeLinks(context, club, squad);
}
