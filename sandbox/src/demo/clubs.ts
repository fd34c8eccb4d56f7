import type { Context } from '@touchline/api';
import { getClub, invitePlayers, saveDetails, updateClub } from '@touchline/api/domains/clubs';
import { squadLinks } from '@touchline/api/domains/clubs/tables';
import { createAccount } from '@touchline/api/domains/identity';
import { refreshListings } from '@touchline/api/domains/talent';
import { athleteProfiles } from '@touchline/api/domains/talent/tables';
import { TenantType } from '@touchline/shared/contracts';
import { eq } from 'drizzle-orm';
import type { Seeder } from './logins';
import { DEMO_TEAMS } from './teams';

type Team = (typeof DEMO_TEAMS)[number];

const [HOME_TEAM, ...OTHER_TEAMS] = DEMO_TEAMS;

async function fillClub(context: Context, clubId: number, team: Team, option: 2 | 3) {
  const { db, clock } = context;
  const story = `${team.name} is a fictional club from ${team.town}, made for this demo. Its players take bookings for appearances, coaching and social posts, and each one helps to fund the junior section.`;
  await saveDetails(context, clubId, { ...team, story });
  await updateClub(db, clubId, { partnershipOption: option, verifiedName: team.name });

  const players = await db
    .select({ playerId: athleteProfiles.tenantId, career: athleteProfiles.career })
    .from(athleteProfiles)
    .where(eq(athleteProfiles.team, team.name));
  const link = { clubId, option, status: 'Joined', createdAt: clock.now() } as const;
  await db.insert(squadLinks).values(
    players.map(({ playerId, career }) => ({
      ...link,
      playerId,
      groups: [career === 'former' ? 'Former' : 'First team'],
    })),
  );
  await refreshListings(
    context,
    players.map(({ playerId }) => playerId),
  );
}

export const seedClubs: Seeder = async (context, { club }) => {
  await fillClub(context, club.tenant.id, HOME_TEAM, 2);
  const recruit = { firstName: 'Alex', lastName: 'Demo', email: 'recruit@demo.test' };
  await invitePlayers(
    context,
    { ...(await getClub(context.db, club.tenant.id)), partnershipOption: 1 },
    { players: [recruit], group: 'Academy' },
  );

  for (const [index, team] of OTHER_TEAMS.entries()) {
    const email = `${team.name.toLowerCase().replaceAll(' ', '.')}@clubs.demo.test`;
    const { tenant } = await createAccount(
      context,
      { firstName: 'Club', lastName: 'Secretary', handle: null, email, emailConfirmed: true },
      {
        name: team.name,
        tenantAccountType: TenantType.Club,
        isOnboarding: false,
      },
    );
    await fillClub(context, tenant.id, team, index % 3 === 2 ? 3 : 2);
  }
};
