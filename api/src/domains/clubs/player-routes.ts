import { TenantType } from '@touchline/shared/contracts';
import { formatShare } from '@touchline/shared/contracts/clubs/partnership';
import { and, eq, sql } from 'drizzle-orm';
import { audit, found, Refusal, route, type Caller, type Context } from '../../kernel';
import { mailOwner } from '../identity';
import { tenants } from '../identity/tables';
import { playerOf } from './callers';
import { changeSquad } from './change-squad';
import { consent } from './consent';
import { endLinks } from './end-link';
import { isOpenInvitation } from './invitation-states';
import { linkOf, linksWhere } from './link-of';
import { leftMail, namedMail } from './mails';
import { withPlan } from './offer';
import { clubProfiles, squadLinks } from './tables';

const MAX_CLUBS_FOUND = 10;

const isRegisteredClub = and(eq(tenants.tenantAccountType, TenantType.Club), tenants.enabled);

/** A player's link, and the invitations that await their answer. */
export async function myClub({ db, clock }: Context, { tenant, user }: Caller) {
  const isMine = and(eq(squadLinks.email, user.email), isOpenInvitation(clock.now()));
  return { link: (await linkOf(db, tenant.id)) ?? null, invitations: await linksWhere(db, isMine) };
}

async function ownLink({ db }: Context, caller: Caller, clubId?: number) {
  const link = await linkOf(db, playerOf(caller).id);
  if (link && link.clubId === (clubId ?? link.clubId)) return link;
  throw new Refusal('conflict', 'You are not linked to a club.');
}

export const playerRoutes = [
  route('GET /clubs/getMyClub', {
    access: 'administrator',
    async handle({ caller }, context) {
      playerOf(caller);
      const { link, invitations } = await myClub(context, caller);
      const status: 'Joined' | 'Named' = link?.status === 'Joined' ? 'Joined' : 'Named';
      const { settings } = context;
      return {
        link: link && { ...link, status, club: withPlan(link.club, settings) },
        invitations: invitations.map(({ id, club }) => ({ id, club: withPlan(club, settings) })),
      };
    },
  }),

  route('GET /clubs/find', {
    access: 'signed-in',
    rateLimit: 'LOOKUP',
    async handle({ input }, { db }) {
      const hasWords = input.q
        .split(' ')
        .map((word) => sql`strpos(lower(${tenants.name}), lower(${word})) > 0`);
      const list = await db
        .select({ guid: tenants.guid, name: tenants.name, town: clubProfiles.town })
        .from(tenants)
        .leftJoin(clubProfiles, eq(clubProfiles.tenantId, tenants.id))
        .where(and(isRegisteredClub, ...hasWords))
        .orderBy(tenants.name)
        .limit(MAX_CLUBS_FOUND);
      return { list };
    },
  }),

  route('POST /clubs/nameClub', {
    access: 'administrator',
    inPerson: true,
    rateLimit: 'INVITATION',
    handle: ({ input, caller }, context) =>
      context.db.transaction(async (db) => {
        const player = playerOf(caller);
        const isNamed = and(isRegisteredClub, eq(tenants.guid, input.guid));
        const { id: clubId } = found(await db.select().from(tenants).where(isNamed), 'club');
        const link = { clubId, playerId: player.id, status: 'Named', option: 3 } as const;
        const written = await db
          .insert(squadLinks)
          .values({ ...link, createdAt: context.clock.now() })
          .onConflictDoNothing()
          .returning();
        if (written.length === 0) {
          throw new Refusal('conflict', 'You already have a club. Leave it first.');
        }
        await audit(context, 'squad.named', caller, { details: { clubId } });
        await mailOwner(context, clubId, namedMail, { player: player.name, share: formatShare(3) });
      }),
  }),

  route('POST /clubs/agreeToShare', {
    access: 'administrator',
    inPerson: true,
    async handle({ input: { option }, caller }, context) {
      const { clubId } = await ownLink(context, caller);
      await changeSquad(context, clubId, async (club) => {
        const link = await ownLink(context, caller, clubId);
        if (link.status !== 'Joined')
          throw new Refusal('conflict', 'The club has yet to confirm you.');
        await consent(context, caller, { club, link, option });
      });
    },
  }),

  route('POST /clubs/leaveClub', {
    access: 'administrator',
    inPerson: true,
    async handle({ caller }, context) {
      const { clubId } = await ownLink(context, caller);
      await changeSquad(context, clubId, async () => {
        const link = await ownLink(context, caller, clubId);
        await endLinks(context, [link]);
        await audit(context, 'squad.left', caller, { details: { clubId } });
        if (link.status !== 'Joined') return;
        await mailOwner(context, clubId, leftMail, { player: caller.tenant.name });
      });
    },
  }),
];
