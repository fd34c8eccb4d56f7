import { and, eq, inArray } from 'drizzle-orm';
import { audit, found, Refusal, route, type Call, type Caller, type Context } from '../../kernel';
import { clubOf } from './callers';
import { setPaidFor } from './change-option';
import { changeSquad } from './change-squad';
import type { Club } from './club-account';
import { confirmPlayers } from './confirm-players';
import { removeLinks } from './end-link';
import { addToGroup, takeFromGroup } from './groups';
import { playerIdsOf } from './link-of';
import { remindInvitees, sendAgain } from './send-invitations';
import { squadLinks, type SquadLink } from './tables';

/** Acts on some of a locked club's links, and gives those that it changed. */
type Change = (context: Context, club: Club, links: SquadLink[]) => Promise<SquadLink[]>;
type Chosen = Call<{ id: number } | { ids: number[] }, Caller>;

/** Changes the caller's chosen links, passing over any that have gone since they were listed. */
function changeChosen(
  { input, caller }: Chosen,
  context: Context,
  change: Change,
  action?: `squad.${string}`,
) {
  return changeSquad(context, clubOf(caller).id, async (club) => {
    const isChosen = inArray(squadLinks.id, 'id' in input ? [input.id] : input.ids);
    const links = await context.db
      .select()
      .from(squadLinks)
      .where(and(eq(squadLinks.clubId, club.id), isChosen));
    found(links.slice(0, 1), 'player');

    const changed = await change(context, club, links);
    if (action && changed.length > 0) {
      const playerIds = playerIdsOf(changed);
      const details = 'id' in input ? { playerId: playerIds[0] ?? null } : { playerIds };
      await audit(context, action, caller, { details });
    }
    return { changed: changed.length };
  });
}

const resendOne: Change = async (context, club, links) => {
  if (playerIdsOf(links).length > 0) {
    throw new Refusal('conflict', 'This player is already with your club.');
  }
  if ((await sendAgain(context, club, links)).waiting > 0) {
    throw new Refusal('conflict', 'This invitation is sent once your club is verified.');
  }
  return links;
};

const confirmOne: Change = (context, club, links) => {
  if (playerIdsOf(links).length > 0) return confirmPlayers(context, club, links);
  throw new Refusal('conflict', 'Only a player who named your club can be confirmed.');
};

const IN_PERSON = { access: 'administrator', inPerson: true } as const;

export const memberRoutes = [
  route('POST /clubs/resendInvitation', {
    access: 'administrator',
    rateLimit: 'INVITATION',
    handle: (call, context) => changeChosen(call, context, resendOne),
  }),
  route('POST /clubs/resendInvitations', {
    access: 'administrator',
    rateLimit: 'SQUAD_SHEET',
    handle: (call, context) => changeChosen(call, context, remindInvitees),
  }),

  route('POST /clubs/confirmPlayer', {
    ...IN_PERSON,
    handle: (call, context) => changeChosen(call, context, confirmOne, 'squad.confirmed'),
  }),
  route('POST /clubs/confirmPlayers', {
    ...IN_PERSON,
    handle: (call, context) => changeChosen(call, context, confirmPlayers, 'squad.confirmed'),
  }),

  route('POST /clubs/removePlayer', {
    ...IN_PERSON,
    handle: (call, context) => changeChosen(call, context, removeLinks, 'squad.removed'),
  }),
  route('POST /clubs/removePlayers', {
    ...IN_PERSON,
    handle: (call, context) => changeChosen(call, context, removeLinks, 'squad.removed'),
  }),

  route('POST /clubs/setPaidFor', {
    ...IN_PERSON,
    handle(call, context) {
      const { isPaidFor } = call.input;
      const change: Change = (_, club, links) => setPaidFor(context, club, links, isPaidFor);
      const action = isPaidFor ? 'squad.seats-offered' : 'squad.seats-withdrawn';
      return changeChosen(call, context, change, action);
    },
  }),

  route('POST /clubs/setGroup', {
    access: 'administrator',
    handle(call, context) {
      const { group, isMember } = call.input;
      return changeChosen(call, context, (_, club, links) =>
        isMember
          ? addToGroup(context, club.id, links, group)
          : takeFromGroup(context, links, group),
      );
    },
  }),
];
