import { OPEN } from '@touchline/shared/contracts/bookings/transitions';
import type { RequestStatus } from '@touchline/shared/contracts/requests/request-rules';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { and, eq, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { only, type Context, type Database } from '../../kernel';
import { takeAction, withBrief } from '../bookings';
import { enquiries } from '../bookings/tables';
import { mailOwner } from '../identity';
import { describeWithOffers } from './describe-requests';
import { expiredMail } from './mails';
import { requests, type StoredRequest } from './tables';

const EXPIRIES_A_SWEEP = 500;

/** Ends the requests that meet a condition and are still open, and gives them. */
export const endRequests = (db: Database, which: SQL, status: RequestStatus) =>
  db
    .update(requests)
    .set({ status })
    .where(and(which, eq(requests.status, 'Open')))
    .returning();

/** Ends each offer on a locked request that is still being discussed, which tells its player. */
export async function endOffers(
  context: Context,
  { briefId }: StoredRequest,
  move: Parameters<typeof takeAction>[2],
) {
  const isWaiting = and(eq(enquiries.briefId, briefId), inArray(enquiries.status, OPEN));
  for (const offer of await context.db.select().from(enquiries).where(isWaiting)) {
    await takeAction(context, offer, move);
  }
}

/** Offers that have been made stay open for their own days, so a late one can still be accepted. */
async function expire(context: Context, id: number) {
  const ended = await endRequests(context.db, eq(requests.id, id), 'Expired');
  if (ended.length === 0) return;

  const request = only(await describeWithOffers(context, ended));
  const { buyerId, guid, topic, offerCount, waitingCount } = request;
  const outcome =
    waitingCount > 0
      ? `It takes no new offers, but you still have ${countOf(waitingCount, 'offer')} to answer.`
      : `It had ${countOf(offerCount, 'offer')}.`;
  await mailOwner(context, buyerId, expiredMail, { guid, topic, outcome });
}

export async function expireRequests(context: Context): Promise<void> {
  const { db, clock } = context;
  const due = await db
    .select({ id: requests.id, briefId: requests.briefId })
    .from(requests)
    .where(and(sql`${requests.status} = 'Open'`, lte(requests.expiresAt, clock.now())))
    .limit(EXPIRIES_A_SWEEP);
  for (const { id, briefId } of due) await withBrief(db, briefId, () => expire(context, id));
}
