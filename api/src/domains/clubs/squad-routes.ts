import { formatShare } from '@touchline/shared/contracts/clubs/partnership';
import { squadPlayer } from '@touchline/shared/contracts/clubs/squad-player';
import { and, eq } from 'drizzle-orm';
import { audit, emit, found, Refusal, route, type Context } from '../../kernel';
import { mailOwner } from '../identity';
import { clubOf } from './callers';
import { changeSquad } from './change-squad';
import { getClub, type Club } from './club-account';
import { removeLink } from './end-link';
import { playerClubChanged } from './events';
import { invitePlayer, previewSheet } from './invite-players';
import { countSquad, listSquad } from './list-squad';
import { higherShareMail } from './mails';
import { squadLinks } from './tables';

async function linkIn({ db }: Context, club: Club, id: number) {
  const isTheirs = and(eq(squadLinks.id, id), eq(squadLinks.clubId, club.id));
  return found(await db.select().from(squadLinks).where(isTheirs), 'player');
}

export const squadRoutes = [
  route('GET /clubs/getSquad', {
    access: 'signed-in',
    async handle({ input, caller }, context) {
      const {
        id,
        partnershipOption: option,
        verifiedName,
      } = await getClub(context.db, clubOf(caller).id);
      const counts = await countSquad(context, id);
      const list = await listSquad(context, id, input);
      const invitationLimit = verifiedName
        ? undefined
        : context.settings.UNVERIFIED_CLUB_INVITATIONS;
      return { list, totalCount: counts.all, counts, option, invitationLimit };
    },
  }),

  route('POST /clubs/previewSquadSheet', {
    access: 'administrator',
    rateLimit: 'LOOKUP',
    async handle({ input, caller }, context) {
      const list = await previewSheet(context, clubOf(caller).id, input.text);
      return { list, totalCount: list.length };
    },
  }),

  route('POST /clubs/invitePlayers', {
    access: 'administrator',
    rateLimit: 'SQUAD_SHEET',
    handle({ input, caller }, context) {
      return changeSquad(context, clubOf(caller).id, async (club) => {
        const counts = { sent: 0, waiting: 0, skipped: 0 };
        for (const player of input.players) counts[await invitePlayer(context, club, player)] += 1;
        const details = {
          invited: counts.sent,
          ...(counts.waiting > 0 && { waiting: counts.waiting }),
        };
        await audit(context, 'squad.invited', caller, { details });
        return details;
      });
    },
  }),

  route('POST /clubs/resendInvitation', {
    access: 'administrator',
    rateLimit: 'INVITATION',
    handle: ({ input, caller }, context) =>
      changeSquad(context, clubOf(caller).id, async (club) => {
        const link = await linkIn(context, club, input.id);
        if (link.playerId) throw new Refusal('conflict', 'This player is already with your club.');
        const player = squadPlayer.parse(link);
        if ((await invitePlayer(context, club, player, { isResend: true })) === 'waiting') {
          throw new Refusal('conflict', 'This invitation is sent once your club is verified.');
        }
      }),
  }),

  route('POST /clubs/confirmPlayer', {
    access: 'administrator',
    inPerson: true,
    handle: ({ input, caller }, context) =>
      changeSquad(context, clubOf(caller).id, async (club) => {
        const { id, status, playerId } = await linkIn(context, club, input.id);
        if (status !== 'Named' || !playerId) {
          throw new Refusal('conflict', 'Only a player who named your club can be confirmed.');
        }
        await context.db.update(squadLinks).set({ status: 'Joined' }).where(eq(squadLinks.id, id));
        await emit(context, playerClubChanged, [playerId]);
        await audit(context, 'squad.confirmed', caller, { details: { playerId } });
        if (club.partnershipOption === 3) return;
        const terms = { club: club.name, share: formatShare(club.partnershipOption) };
        await mailOwner(context, playerId, higherShareMail, terms);
      }),
  }),

  route('POST /clubs/removePlayer', {
    access: 'administrator',
    inPerson: true,
    handle: ({ input, caller }, context) =>
      changeSquad(context, clubOf(caller).id, async (club) => {
        const link = await linkIn(context, club, input.id);
        await removeLink(context, club, link);
        await audit(context, 'squad.removed', caller, { details: { playerId: link.playerId } });
      }),
  }),
];
