import { AGREED, OPEN } from '@touchline/shared/contracts/bookings/transitions';
import { CAREER_LABELS, CATEGORY_LABELS } from '@touchline/shared/contracts/talent/talent-rules';
import { and, countDistinct, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Context, Database } from '../../kernel';
import { nameOf } from '../bookings';
import { briefs, enquiries } from '../bookings/tables';
import { loadOptions, type Options } from '../catalogue';
import { statusOf } from './find-requests';
import { hideContacts } from './hide-contacts';
import { requestPlayers, requests, type StoredRequest } from './tables';

/** A request as players and clubs read it. Only one to named players keeps any contact details typed in it. */
export function withoutContacts<Shown extends StoredRequest>(request: Shown): Shown {
  if (request.audience === 'players') return request;
  const { brief, place, extras } = request;
  const deliverables = extras.deliverables?.map((each) => ({
    ...each,
    what: hideContacts(each.what),
  }));
  return {
    ...request,
    brief: hideContacts(brief),
    place: hideContacts(place),
    extras: { ...extras, deliverables },
  };
}

const idsOf = (rows: StoredRequest[]) => rows.map(({ id }) => id);

/** Requests with what every reply says of them. Each call's contract picks its own fields. */
export async function describeRequests({ db, clock }: Context, rows: StoredRequest[]) {
  if (rows.length === 0) return [];
  const facts = await db
    .select({
      id: requests.id,
      wanted: briefs.wanted,
      buyerName: nameOf(requests.buyerId),
      clubName: nameOf(requests.clubId),
    })
    .from(requests)
    .innerJoin(briefs, eq(briefs.id, requests.briefId))
    .where(inArray(requests.id, idsOf(rows)));

  return rows.flatMap((row) => {
    const own = facts.find(({ id }) => id === row.id);
    if (!own) return [];
    const buyerName = hideContacts(own.buyerName);
    return { ...row, ...row.extras, ...own, buyerName, status: statusOf(row, clock.now()) };
  });
}

function describeOpenAudience({ sport, career, category }: StoredRequest, options: Options) {
  const name =
    options.sports.find(({ slug }) => slug === sport)?.name ??
    options.sportFamilies.find(({ slug }) => slug === sport)?.family;
  const words = [career && CAREER_LABELS[career], category && CATEGORY_LABELS[category], name];
  return ['All', ...words.flatMap((word) => word?.toLowerCase() ?? []), 'players who fit'].join(
    ' ',
  );
}

const countWhere = (condition: SQL | undefined) =>
  sql`count(*) filter (where ${condition})`.mapWith(Number);

function countOffers(db: Database, rows: StoredRequest[]) {
  const { briefId, playerId, status, turn } = enquiries;
  return db
    .select({
      briefId,
      offerCount: countDistinct(sql`coalesce(${playerId}, -${enquiries.id})`),
      waitingCount: countWhere(and(inArray(status, OPEN), eq(turn, 'buyer'))),
      bookedCount: countWhere(inArray(status, AGREED)),
    })
    .from(enquiries)
    .where(
      inArray(
        briefId,
        rows.map((row) => row.briefId),
      ),
    )
    .groupBy(briefId);
}

/** The same, with whom each asks and how many have offered, of which a player is not told. */
export async function describeWithOffers(context: Context, rows: StoredRequest[]) {
  if (rows.length === 0) return [];
  const { db } = context;
  const options = await loadOptions(db);
  const counts = await countOffers(db, rows);
  const { requestId, playerId, isPassed, isNamed } = requestPlayers;
  const players = await db
    .select({ requestId, playerId, isPassed, name: nameOf(playerId) })
    .from(requestPlayers)
    .where(and(inArray(requestId, idsOf(rows)), isNamed))
    .orderBy(playerId);

  return (await describeRequests(context, rows)).map((request) => {
    const named = players.filter((each) => each.requestId === request.id);
    const askedOf = {
      players: named.map(({ name }) => name).join(', '),
      club: request.clubName,
      open: describeOpenAudience(request, options),
    }[request.audience];
    return {
      ...{ ...request, named, askedOf, offerCount: 0, waitingCount: 0, bookedCount: 0 },
      ...counts.find(({ briefId }) => briefId === request.briefId),
    };
  });
}
