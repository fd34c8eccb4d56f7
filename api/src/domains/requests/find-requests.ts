import { ENDINGS, REQUESTS_PAGE_SIZE } from '@touchline/shared/contracts/requests/request-rules';
import { and, desc, eq, gt, lt, sql, type SQL } from 'drizzle-orm';
import { found, Refusal, type Caller, type Context, type Database } from '../../kernel';
import { withBrief } from '../bookings';
import { usableTenants } from '../identity';
import { requests, type StoredRequest } from './tables';

/** A condition on `requests`. The status is written out, so that the partial indexes serve it. */
export const isOpen = (now: Date) =>
  and(sql`${requests.status} = 'Open'`, gt(requests.expiresAt, now));

/** A request's status, which does not wait for the sweep to expire it. */
export const statusOf = ({ status, expiresAt }: StoredRequest, now: Date) =>
  status === 'Open' && expiresAt <= now ? 'Expired' : status;

/** The request with this guid, or a 404 unless it meets the condition. */
export async function findRequest(db: Database, guid: string, condition?: SQL) {
  const isIt = and(eq(requests.guid, guid), condition);
  return found(await db.select().from(requests).where(isIt), 'request');
}

/** A request that the caller's organisation made, or that was made to it. A mail's link may open in another of theirs. */
export async function findOwnRequest(
  db: Database,
  { user, tenant }: Caller,
  side: 'buyerId' | 'clubId',
  guid: string,
) {
  const request = await findRequest(db, guid);
  if (request[side] === tenant.id) return request;
  const theirs = (await usableTenants(db, user.id)).filter(({ id }) => id === request[side]);
  throw new Refusal(
    'warning',
    `This request belongs to ${found(theirs, 'request').name}. Switch to it in the Settings menu.`,
  );
}

/** Refuses a request that takes no more offers, saying why. */
export function requireOpen(request: StoredRequest, now: Date): void {
  const status = statusOf(request, now);
  if (status !== 'Open') throw new Refusal('conflict', ENDINGS[status]);
}

/** Runs work on a request as it now stands, while no offer on it is made or accepted. */
export function withRequest<Result>(
  { db }: Context,
  { guid, briefId }: StoredRequest,
  work: (request: StoredRequest) => Promise<Result>,
): Promise<Result> {
  return withBrief(db, briefId, async () => work(await findRequest(db, guid)));
}

export const newestFirst = (db: Database, condition: SQL | undefined) =>
  db.select().from(requests).where(condition).orderBy(desc(requests.id));

/** One page, newest first. Nothing is counted, so its cost does not grow with the table. */
export async function pageOfRequests(db: Database, condition: SQL | undefined, before?: number) {
  const isOnward = and(condition, before ? lt(requests.id, before) : undefined);
  const rows = await newestFirst(db, isOnward).limit(REQUESTS_PAGE_SIZE + 1);
  const page = rows.slice(0, REQUESTS_PAGE_SIZE);
  return { page, next: rows.length > page.length ? (page.at(-1)?.id ?? null) : null };
}
