import { ENDINGS } from '@touchline/shared/contracts/requests/request-rules';
import { estimatePence } from '@touchline/shared/contracts/talent/estimate';
import { and, eq } from 'drizzle-orm';
import { only, Refusal, route, type Context } from '../../../kernel';
import { ratesOf, ratingsOf } from '../../bookings';
import { linkOf } from '../../clubs';
import { athleteRates } from '../../talent/tables';
import { requestDigests, type StoredRequest } from '../tables';
import { loadReader, playerIdOf } from './load-reader';
import { makeOffer, obstacleToOffer } from './make-offer';
import { markPlayers } from './mark-players';
import { describeOpportunities, findOpportunities, findOpportunity } from './opportunities';

/** What a player needs in order to name a price, and to see what they would keep of it. */
async function pricingFor(context: Context, playerId: number, { topicId, hours }: StoredRequest) {
  const { db } = context;
  const [rate] = await db
    .select()
    .from(athleteRates)
    .where(and(eq(athleteRates.tenantId, playerId), eq(athleteRates.topicId, topicId)));
  const link = await linkOf(db, playerId);
  return {
    estimatePence: rate ? estimatePence(rate, hours ?? 1) : null,
    club: link ? { name: link.club.name, option: link.option } : null,
    rates: await ratesOf(context, playerId),
  };
}

export const playerRoutes = [
  route('GET /opportunities/list', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const id = playerIdOf(caller);
      const reader = await loadReader(context, id);
      const { direct, page, next } = await findOpportunities(context, id, reader, input.before);
      const all = await describeOpportunities(context, id, reader, [...direct, ...page]);
      const [digest] = await context.db
        .select()
        .from(requestDigests)
        .where(eq(requestDigests.playerId, id));
      return {
        direct: all.filter(({ reason }) => reason),
        list: all.filter(({ reason }) => !reason),
        next,
        isListed: reader !== undefined,
        getsDigest: digest?.isWanted ?? true,
      };
    },
  }),

  route('GET /opportunities/get', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const id = playerIdOf(caller);
      const { reader, request } = await findOpportunity(context, id, input.guid);
      if (request.status === 'Removed') throw new Refusal('not-found', ENDINGS.Removed);
      const ratings = await ratingsOf(context.db, [request.buyerId], 'player');
      return {
        ...only(await describeOpportunities(context, id, reader, [request])),
        ...(await pricingFor(context, id, request)),
        buyerRating: ratings.get(request.buyerId) ?? null,
        obstacle: await obstacleToOffer(context, id, reader, request),
      };
    },
  }),

  route('POST /opportunities/offer', {
    access: 'signed-in',
    inPerson: true,
    rateLimit: 'ENQUIRY',
    handle: ({ caller, input }, context) => makeOffer(context, caller, input),
  }),

  route('POST /opportunities/pass', {
    access: 'signed-in',
    async handle({ caller, input: { guid, isPassed } }, context) {
      const id = playerIdOf(caller);
      const { request } = await findOpportunity(context, id, guid);
      await markPlayers(context.db, request.id, [id], { isPassed });
    },
  }),

  route('POST /opportunities/setDigest', {
    access: 'signed-in',
    inPerson: true,
    handle: ({ caller, input: { getsDigest: isWanted } }, { db }) =>
      db
        .insert(requestDigests)
        .values({ playerId: playerIdOf(caller), isWanted })
        .onConflictDoUpdate({ target: requestDigests.playerId, set: { isWanted } }),
  }),
];
