import { squadPlayer } from '@touchline/shared/contracts/clubs/squad-player';
import { and, eq, gte, or, type SQL } from 'drizzle-orm';
import { hashSecret, Refusal, route, type Caller, type Context } from '../../kernel';
import { playerOf } from './callers';
import { changeSquad } from './change-squad';
import { consent } from './consent';
import { isOpenInvitation } from './invitation-states';
import { linksWhere } from './link-of';
import { makeWayFor } from './make-way';
import { withPlan } from './offer';
import { squadLinks } from './tables';

const hasKey = (key: string) => eq(squadLinks.keyHash, hashSecret(key));

/** An invitation that is open, or that already has the answer which is being given again. */
async function findInvitation({ db, clock }: Context, which?: SQL, isAnswered?: SQL) {
  const [invitation] = await linksWhere(
    db,
    and(which, or(isOpenInvitation(clock.now()), isAnswered)),
  );
  if (invitation) return invitation;
  throw new Refusal(
    'not-found',
    'This invitation has been answered, replaced or withdrawn, or has expired. Your club can send a new one.',
  );
}

/** An invitation is the caller's to answer if it went to their address, or they hold its link. */
const isFor = ({ user }: Caller, { id, key }: { id: number; key?: string }) =>
  and(eq(squadLinks.id, id), or(eq(squadLinks.email, user.email), key ? hasKey(key) : undefined));

const isAcceptedBy = ({ tenant }: Caller) =>
  and(eq(squadLinks.status, 'Joined'), eq(squadLinks.playerId, tenant.id));

export const invitationRoutes = [
  route('GET /clubs/getInvitation', {
    access: 'public',
    rateLimit: 'LINK',
    async handle({ input, caller }, context) {
      const link = await findInvitation(context, hasKey(input.key), caller && isAcceptedBy(caller));
      return {
        ...squadPlayer.parse(link),
        id: link.id,
        club: withPlan(link.club, context.settings),
        isAccepted: link.status === 'Joined' || undefined,
      };
    },
  }),

  route('POST /clubs/acceptInvitation', {
    access: 'administrator',
    inPerson: true,
    async handle({ input, caller }, context) {
      const player = playerOf(caller);
      // A repeat succeeds, unless the share in force is higher than the one that it shows.
      const isRepeat = and(isAcceptedBy(caller), gte(squadLinks.option, input.option));
      const find = () => findInvitation(context, isFor(caller, input), isRepeat);

      await changeSquad(context, (await find()).clubId, async (club) => {
        const link = await find();
        if (link.status === 'Joined') return;
        const present = await makeWayFor(context, club.id, player.id);
        if (present) await context.db.delete(squadLinks).where(eq(squadLinks.id, present.id));
        const groups = [...new Set([...link.groups, ...(present?.groups ?? [])])];
        await consent(context, caller, { club, link: { ...link, groups }, option: input.option });
      });
    },
  }),

  route('POST /clubs/declineInvitation', {
    access: 'administrator',
    inPerson: true,
    async handle({ input, caller }, context) {
      playerOf(caller);
      const isRepeat = eq(squadLinks.status, 'Declined');
      const { id } = await findInvitation(context, isFor(caller, input), isRepeat);
      await context.db
        .update(squadLinks)
        .set({ status: 'Declined' })
        .where(and(eq(squadLinks.id, id), eq(squadLinks.status, 'Invited')));
    },
  }),
];
