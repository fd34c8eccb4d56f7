import {
  CLUB_QUEUE,
  QUEUES,
  REQUEST_QUEUE,
  type Queue,
} from '@touchline/shared/contracts/moderation/moderation-rules';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { and, countDistinct, eq, max, min, sql } from 'drizzle-orm';
import { enquiries, enquiryEvents as events } from '../bookings/tables';
import type { Database } from '../../kernel';
import { reportedRequests } from '../requests';
import { waitingClubs } from './list-clubs';
import { complaints } from './tables';

/** Each queue's length, and when its oldest and newest arrivals came. */
export async function whatIsWaiting(db: Database) {
  const reported = await db
    .select({
      queue: complaints.kind,
      count: countDistinct(complaints.targetId),
      since: min(complaints.createdAt),
      latest: max(complaints.createdAt),
    })
    .from(complaints)
    .groupBy(complaints.kind);
  const disputed = await db
    .select({
      queue: sql<Queue>`'dispute'`,
      count: countDistinct(enquiries.id),
      since: min(events.createdAt),
      latest: max(events.createdAt),
    })
    .from(enquiries)
    .innerJoin(events, and(eq(events.enquiryId, enquiries.id), eq(events.kind, 'dispute')))
    .where(eq(enquiries.status, 'Disputed'));

  return (Object.keys(QUEUES) as Queue[]).map((queue) => ({
    ...{ queue, count: 0, since: null, latest: null },
    ...[...reported, ...disputed].find((row) => row.queue === queue),
  }));
}

/** The queues, with the clubs and requests too. The released Admin knows no such queues, so its call leaves them out. */
export async function allThatWaits(db: Database) {
  const queues = (await whatIsWaiting(db)).map((each) => ({ ...each, ...QUEUES[each.queue] }));
  return [
    ...queues,
    { queue: 'club', ...CLUB_QUEUE, ...(await waitingClubs(db)) },
    { queue: 'request', ...REQUEST_QUEUE, ...(await reportedRequests(db)) },
  ];
}

/** Such as `2 reported posts`, for each queue that is not empty. */
export const describeWaiting = (queues: { noun: string; count: number }[]) =>
  queues.flatMap(({ noun, count }) => (count > 0 ? countOf(count, noun) : []));
