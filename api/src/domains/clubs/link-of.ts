import { offeredOption } from '@touchline/shared/contracts/clubs/partnership';
import { eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Context, Database } from '../../kernel';
import { tenants } from '../identity/tables';
import { clubAccounts, clubProfiles, squadLinks } from './tables';

export const isVerifiedClub = sql<boolean>`${isNotNull(clubAccounts.verifiedName)}`;

export const idsOf = (links: { id: number }[]) => links.map(({ id }) => id);

export const playerIdsOf = (links: { playerId: number | null }[]) =>
  links.flatMap(({ playerId }) => playerId ?? []);

/** The links that meet a condition, each with its club as that player sees it. */
export function linksWhere(db: Database, condition: SQL | undefined) {
  const { guid, name } = tenants;
  const option = clubAccounts.partnershipOption;
  return db
    .select({
      link: squadLinks,
      club: { guid, name, option, isVerified: isVerifiedClub },
      town: clubProfiles.town,
    })
    .from(squadLinks)
    .innerJoin(tenants, eq(tenants.id, squadLinks.clubId))
    .innerJoin(clubAccounts, eq(clubAccounts.tenantId, squadLinks.clubId))
    .leftJoin(clubProfiles, eq(clubProfiles.tenantId, squadLinks.clubId))
    .where(condition)
    .orderBy(squadLinks.id)
    .then((rows) =>
      rows.map(({ link, club, town }) => ({
        ...link,
        club: { ...club, town, option: offeredOption(club.option, link.isPaidFor) },
      })),
    );
}

/** The link of a player's organisation. Its `option` is the share that a booking agreed now gives. */
export async function linkOf(db: Database, playerId: number) {
  const [link] = await linksWhere(db, eq(squadLinks.playerId, playerId));
  return link && { ...link, option: link.option ?? 3 };
}

/** The name of each of these players' clubs, by the player's id. */
export async function clubNamesOf({ db }: Context, playerIds: number[]) {
  const links = await linksWhere(db, inArray(squadLinks.playerId, playerIds));
  return new Map(links.flatMap(({ playerId, club }) => (playerId ? [[playerId, club.name]] : [])));
}
