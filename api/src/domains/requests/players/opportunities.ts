import type { Opportunity } from '@touchline/shared/contracts/requests/request';
import { and, eq, inArray, not, or } from 'drizzle-orm';
import type { Context } from '../../../kernel';
import { enquiries } from '../../bookings/tables';
import { summariseOffer } from '../describe-offers';
import { describeRequests, withoutContacts } from '../describe-requests';
import { findRequest, isOpen, newestFirst, pageOfRequests } from '../find-requests';
import { hasOfferFrom, isFromBuyerFor, isMarked, milesTo } from '../matching';
import { requestPlayers, type StoredRequest } from '../tables';
import { loadReader, type Reader } from './load-reader';

function reasonFor({ audience }: StoredRequest, isNudged = false): Opportunity['reason'] {
  if (audience === 'players') return 'named';
  if (audience === 'club') return isNudged ? 'nudged' : 'club';
  return null;
}

/** Requests as one player sees them, with that player's own latest offer on each. */
export async function describeOpportunities(
  context: Context,
  playerId: number,
  reader: Reader,
  rows: StoredRequest[],
) {
  if (rows.length === 0) return [];
  const { db } = context;
  const ids = rows.map(({ id }) => id);
  const briefIds = rows.map(({ briefId }) => briefId);
  const areas = rows.map(({ area }) => area);

  const miles = await milesTo(db, reader?.location ?? null, areas);
  const marks = await db
    .select()
    .from(requestPlayers)
    .where(and(eq(requestPlayers.playerId, playerId), inArray(requestPlayers.requestId, ids)));
  const offers = await db
    .select()
    .from(enquiries)
    .where(and(eq(enquiries.playerId, playerId), inArray(enquiries.briefId, briefIds)))
    .orderBy(enquiries.id);

  return (await describeRequests(context, rows.map(withoutContacts))).map((request) => {
    const mark = marks.find(({ requestId }) => requestId === request.id);
    const offer = offers.findLast(({ briefId }) => briefId === request.briefId);
    return {
      ...request,
      miles: miles.get(request.area) ?? null,
      reason: reasonFor(request, mark?.isNudged),
      isPassed: mark?.isPassed ?? false,
      offer: offer ? summariseOffer(offer) : null,
    };
  });
}

/** The open requests for a listed player: a page of those that fit, and all that are theirs directly. */
export async function findOpportunities(
  { db, clock }: Context,
  playerId: number,
  reader: Reader,
  before?: number,
) {
  if (!reader) return { direct: [], page: [], next: null };
  const isOnShow = and(
    isOpen(clock.now()),
    isFromBuyerFor(playerId),
    not(isMarked(playerId, 'isPassed')),
  );
  return {
    direct: before ? [] : await newestFirst(db, and(isOnShow, reader.isDirect)),
    ...(await pageOfRequests(db, and(isOnShow, reader.isFitting), before)),
  };
}

/** A request that is for this player, or that they were named in or have answered. Any other is a 404. */
export async function findOpportunity(context: Context, playerId: number, guid: string) {
  const reader = await loadReader(context, playerId);
  const isTheirs = or(
    ...[reader?.isFitting, reader?.isDirect, isMarked(playerId, 'isNamed'), hasOfferFrom(playerId)],
  );
  return {
    reader,
    request: await findRequest(context.db, guid, and(isTheirs, isFromBuyerFor(playerId))),
  };
}
