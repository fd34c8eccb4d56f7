import { AGREED } from '@touchline/shared/contracts/bookings/transitions';
import * as paths from '@touchline/shared/contracts/paths';
import { ENDINGS } from '@touchline/shared/contracts/requests/request-rules';
import { and, eq, ne } from 'drizzle-orm';
import { only, Refusal, route, type Caller, type Context } from '../../../kernel';
import { enquiries } from '../../bookings/tables';
import { squadLinks } from '../../clubs/tables';
import { isListed, loadAthletes } from '../../talent';
import { describeRequests, describeWithOffers, withoutContacts } from '../describe-requests';
import { findOwnRequest, pageOfRequests, requireOpen, withRequest } from '../find-requests';
import { mailVariables, nudgeMail } from '../mails';
import { markPlayers } from '../players/mark-players';
import { requestPlayers, requests, type StoredRequest } from '../tables';
import { tellAtOnce } from '../tell-at-once';

async function findSquadRequest({ db }: Context, caller: Caller, guid: string) {
  const request = await findOwnRequest(db, caller, 'clubId', guid);
  if (request.status === 'Removed') throw new Refusal('not-found', ENDINGS.Removed);
  return withoutContacts(request);
}

/** How far each of the club's listed players has got with a request, by their id. */
async function answersOf({ db, clock }: Context, clubId: number, { id, briefId }: StoredRequest) {
  const { playerId } = squadLinks;
  const squad = await db
    .select({ playerId, mark: requestPlayers })
    .from(squadLinks)
    .leftJoin(
      requestPlayers,
      and(eq(requestPlayers.playerId, playerId), eq(requestPlayers.requestId, id)),
    )
    .where(
      and(
        ...[eq(squadLinks.clubId, clubId), eq(squadLinks.status, 'Joined')],
        isListed(playerId, clock.now()),
      ),
    );
  const offers = await db.select().from(enquiries).where(eq(enquiries.briefId, briefId));

  function answerOf({ playerId, mark }: (typeof squad)[number]) {
    const own = offers.filter((offer) => offer.playerId === playerId);
    if (own.some(({ status }) => AGREED.includes(status))) return 'booked';
    if (own.length > 0) return 'offered';
    if (mark?.isPassed) return 'passed';
    return mark?.isNudged ? 'nudged' : null;
  }
  return new Map(
    squad.flatMap((row) => (row.playerId ? [[row.playerId, answerOf(row)] as const] : [])),
  );
}

export const squadRoutes = [
  route('GET /squadRequests/list', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const isTheirs = and(eq(requests.clubId, caller.tenant.id), ne(requests.status, 'Removed'));
      const { page, next } = await pageOfRequests(context.db, isTheirs, input.before);
      return { list: await describeWithOffers(context, page.map(withoutContacts)), next };
    },
  }),

  route('GET /squadRequests/get', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const request = await findSquadRequest(context, caller, input.guid);
      const answers = await answersOf(context, caller.tenant.id, request);
      const players = (await loadAthletes(context, [...answers.keys()])).map((player) => ({
        ...player,
        hasRate: player.topicIds.includes(request.topicId),
        answer: answers.get(player.id) ?? null,
      }));
      players.sort((a, b) => Number(b.hasRate) - Number(a.hasRate) || a.name.localeCompare(b.name));
      return { ...only(await describeRequests(context, [request])), players };
    },
  }),

  route('POST /squadRequests/nudge', {
    access: 'signed-in',
    rateLimit: 'COMMENT',
    async handle({ caller, input: { guid, playerIds } }, context) {
      const seen = await findSquadRequest(context, caller, guid);
      return withRequest(context, seen, async (request) => {
        requireOpen(request, context.clock.now());
        const answers = await answersOf(context, caller.tenant.id, request);
        if (playerIds.some((id) => !answers.has(id))) {
          throw new Refusal('conflict', 'One of those players is no longer listed in your squad.');
        }
        const untold = [...new Set(playerIds)].filter((id) => answers.get(id) === null);
        await markPlayers(context.db, request.id, untold, { isNudged: true });

        const described = only(await describeRequests(context, [seen]));
        const variables = { ...mailVariables(described), club: caller.tenant.name };
        await tellAtOnce(context, untold, nudgeMail, variables, {
          title: `${variables.club} has a job in mind for you`,
          path: paths.opportunity(guid),
        });
        return { count: untold.length };
      });
    },
  }),
];
