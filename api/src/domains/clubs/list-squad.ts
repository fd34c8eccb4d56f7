import { NO_NAME } from '@touchline/shared/contracts/clubs/partnership';
import { and, arrayContains, count, eq, getTableColumns, or, sql, type SQL } from 'drizzle-orm';
import {
  ask,
  containing,
  only,
  searchWords,
  sliceOf,
  type Context,
  type Input,
} from '../../kernel';
import { paysForItself } from '../billing';
import { subscriptions } from '../billing/tables';
import { memberships, users } from '../identity/tables';
import { seatsInUse } from './bill-seats';
import { checklistsOf } from './events';
import {
  hasExpired,
  isExpiredInvitation,
  isOpenInvitation,
  isWaiting,
  isWaitingInvitation,
} from './invitation-states';
import { idsOf, playerIdsOf } from './link-of';
import { squadLinks } from './tables';

/** How many players a club has at each stage. */
export async function countSquad({ db, clock }: Context, clubId: number) {
  const now = clock.now();
  const countOf = (condition: unknown) => sql<number>`(count(*) filter (where ${condition}))::int`;
  return only(
    await db
      .select({
        all: count(),
        joined: countOf(eq(squadLinks.status, 'Joined')),
        named: countOf(eq(squadLinks.status, 'Named')),
        invited: countOf(isOpenInvitation(now)),
        seats: sql<number>`${seatsInUse(clubId, now)}`,
      })
      .from(squadLinks)
      .where(eq(squadLinks.clubId, clubId)),
  );
}

type SquadRequest = Input<'GET /clubs/getSquad'>;

const invitedAs = sql`concat_ws(' ', nullif(${squadLinks.firstName}, ${NO_NAME}), nullif(${squadLinks.lastName}, ${NO_NAME}))`;
const name = sql<string>`coalesce(${users.firstName} || ' ' || ${users.lastName}, nullif(${invitedAs}, ''), ${squadLinks.email})`;

/** Without accents or apostrophes, so that Sian ONeill finds Siân O’Neill. */
const plain = (text: SQL | string) =>
  sql`regexp_replace(normalize(${text}::text, NFD), ${"[\u0300-\u036f'‘’]"}, '', 'g')`;

function hasStatus(status: NonNullable<SquadRequest['status']>, now: Date) {
  if (status === 'Invited') return or(isOpenInvitation(now), isWaitingInvitation);
  return status === 'Expired' ? isExpiredInvitation(now) : eq(squadLinks.status, status);
}

function matches({ searchString, status, group, isPaidFor }: SquadRequest, now: Date) {
  const text = plain(sql`concat_ws(' ', ${name}, ${squadLinks.email})`);
  return and(
    ...searchWords(searchString).map((word) => sql`${text} ilike ${plain(containing(word))}`),
    status && hasStatus(status, now),
    group ? arrayContains(squadLinks.groups, [group]) : undefined,
    isPaidFor === undefined ? undefined : eq(squadLinks.isPaidFor, isPaidFor),
  );
}

/** A page of a club's players and invitations: first those who wait on the club, then by name. */
export async function listSquad(context: Context, clubId: number, request: SquadRequest) {
  const { db, clock } = context;
  const now = clock.now();
  const matching = await db
    .select({
      ...getTableColumns(squadLinks),
      name,
      handle: users.handle,
      paidByClub: sql<boolean>`coalesce(${subscriptions.paidByClub} and not ${paysForItself(now)}, false)`,
    })
    .from(squadLinks)
    .leftJoin(subscriptions, eq(subscriptions.tenantId, squadLinks.playerId))
    .leftJoin(memberships, and(eq(memberships.tenantId, squadLinks.playerId), memberships.owner))
    .leftJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(squadLinks.clubId, clubId), matches(request, now)))
    .orderBy(sql`${squadLinks.status} <> 'Named'`, sql`lower(${name})`, squadLinks.id);
  const { offset, limit } = sliceOf(request);
  const page = matching.slice(offset, offset + limit);
  const checklists = await ask(context, checklistsOf, playerIdsOf(page));

  const list = page.map((link) => {
    const checklist = link.playerId ? checklists.get(link.playerId) : undefined;
    const stepsLeft = checklist?.steps.filter(({ done }) => !done) ?? [];
    return {
      ...link,
      status: hasExpired(link, now) ? ('Expired' as const) : link.status,
      isWaiting: isWaiting(link) || undefined,
      handle: checklist?.isPublic ? link.handle : null,
      stepsLeft: link.status === 'Joined' ? stepsLeft.map(({ key }) => key) : [],
    };
  });
  return { list, totalCount: matching.length, matchingIds: idsOf(matching) };
}
