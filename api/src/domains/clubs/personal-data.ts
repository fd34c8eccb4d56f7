import { eq, inArray, or } from 'drizzle-orm';
import type { Context } from '../../kernel';
import { ownedTenantIds, type User } from '../identity';
import { tenants } from '../identity/tables';
import { linksWhere } from './link-of';
import { clubAccounts, clubProfiles, squadLinks } from './tables';

export async function clubsPersonalData({ db }: Context, user: User) {
  const owned = await ownedTenantIds(db, user);
  const isTheirs = or(eq(squadLinks.email, user.email), inArray(squadLinks.playerId, owned));
  const links = await linksWhere(db, isTheirs);
  const { sport, town, story } = clubProfiles;
  const profiles = await db
    .select({ club: tenants.name, option: clubAccounts.partnershipOption, sport, town, story })
    .from(clubAccounts)
    .innerJoin(tenants, eq(tenants.id, clubAccounts.tenantId))
    .leftJoin(clubProfiles, eq(clubProfiles.tenantId, clubAccounts.tenantId))
    .where(inArray(clubAccounts.tenantId, owned));
  return {
    ...(profiles.length > 0 && { 'club-profiles.json': profiles }),
    'clubs.json': links.map(({ club, status, option, firstName, lastName, email, ...link }) => ({
      club: club.name,
      status,
      option,
      requestedOption: link.requestedOption,
      isPaidFor: link.isPaidFor,
      groups: link.groups,
      invitedAs: email && { firstName, lastName, email },
      createdAt: link.createdAt,
    })),
  };
}
