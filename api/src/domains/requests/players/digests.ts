import { formatPence, HOUR } from '@touchline/shared/contracts';
import { describeDays } from '@touchline/shared/contracts/requests/request-days';
import { and, desc, eq, gt, inArray, isNull, lte, not, notExists, or, sql } from 'drizzle-orm';
import type { Context, Database } from '../../../kernel';
import { mailOwners } from '../../identity';
import { isListed } from '../../talent';
import { athleteProfiles, listings } from '../../talent/tables';
import { withoutContacts } from '../describe-requests';
import { isOpen } from '../find-requests';
import { digestMail } from '../mails';
import { hasOfferFrom, isForListing, isMarked } from '../matching';
import { requestDigests as digests, requests, type StoredRequest } from '../tables';

const REQUESTS_A_MAIL = 5;
const ANNOUNCEMENTS_A_SWEEP = 100;
/** A code goes ahead of them all. Other mail waits behind no more than a sweep's worth. */
const DIGESTS_A_SWEEP = 1000;
const DIGESTS_A_TRANSACTION = 100;

const hasProfile = eq(athleteProfiles.tenantId, listings.tenantId);

/** Marks everyone whom a new request is for as due a digest, in one statement however many they are. */
function announceOne({ db }: Context) {
  return db.transaction(async () => {
    const [request] = await db
      .select({ id: requests.id })
      .from(requests)
      .where(not(requests.isAnnounced))
      .orderBy(requests.id)
      .limit(1);
    if (!request) return false;

    const isIt = eq(requests.id, request.id);
    const matching = db
      .select({ id: listings.tenantId })
      .from(listings)
      .innerJoin(athleteProfiles, hasProfile)
      .innerJoin(requests, and(isIt, isForListing));
    await db
      .update(digests)
      .set({ isDue: true })
      .where(and(not(digests.isDue), inArray(digests.playerId, matching)));
    await db.update(requests).set({ isAnnounced: true }).where(isIt);
    return true;
  });
}

/** A player's row starts as due, so one who has just been listed hears of what was already open. */
async function enrolNewPlayers(db: Database) {
  const isEnrolled = db.select().from(digests).where(eq(digests.playerId, listings.tenantId));
  const fresh = await db
    .select({ playerId: listings.tenantId })
    .from(listings)
    .where(notExists(isEnrolled))
    .limit(DIGESTS_A_SWEEP);
  if (fresh.length > 0) await db.insert(digests).values(fresh).onConflictDoNothing();
}

/** The newest requests that each player has neither been told of nor answered, one more than a mail holds. */
async function newsFor({ db, clock }: Context, playerIds: number[]) {
  const { tenantId } = listings;
  const isNews = and(
    ...[isOpen(clock.now()), gt(requests.id, digests.lastRequestId), isForListing],
    ...[isMarked(tenantId, 'isPassed'), isMarked(tenantId, 'isNudged'), hasOfferFrom(tenantId)].map(
      not,
    ),
  );
  const newest = db
    .select({ id: requests.id })
    .from(requests)
    .where(isNews)
    .orderBy(desc(requests.id))
    .limit(REQUESTS_A_MAIL + 1);
  const players = await db
    .select({ tenantId, ids: sql<number[]>`array(${newest})` })
    .from(digests)
    .innerJoin(listings, eq(tenantId, digests.playerId))
    .innerJoin(athleteProfiles, hasProfile)
    .where(and(inArray(digests.playerId, playerIds), isListed(tenantId, clock.now())));
  return players.filter(({ ids }) => ids.length > 0);
}

function lineOf(request: StoredRequest): string {
  const { topic, place, budgetPence } = withoutContacts(request);
  const budget = budgetPence ? `Budget ${formatPence(budgetPence)}` : 'Open to offers';
  return `${topic}, ${place}. ${describeDays(request)}. ${budget}.`;
}

/** Mails a batch of the players who are due and have not heard lately. It says whether there may be more. */
function sendBatch(context: Context): Promise<boolean> {
  const { db, clock, settings } = context;
  const quietSince = clock.after(-settings.REQUEST_DIGEST_HOURS * HOUR);
  const hasWaited = or(isNull(digests.sentAt), lte(digests.sentAt, quietSince));

  return db.transaction(async () => {
    const due = await db
      .select({ id: digests.playerId })
      .from(digests)
      .where(and(digests.isDue, digests.isWanted, hasWaited))
      .limit(DIGESTS_A_TRANSACTION)
      .for('no key update', { skipLocked: true });
    const dueIds = due.map(({ id }) => id);
    if (dueIds.length === 0) return false;
    await db.update(digests).set({ isDue: false }).where(inArray(digests.playerId, dueIds));

    const news = await newsFor(context, dueIds);
    const requestIds = [...new Set(news.flatMap(({ ids }) => ids))];
    const rows = await db.select().from(requests).where(inArray(requests.id, requestIds));
    const lines = new Map(rows.map((row) => [row.id, lineOf(row)]));
    await mailOwners(
      context,
      digestMail,
      news.map(({ tenantId, ids }) => ({
        tenantId,
        variables: {
          requests: ids.slice(0, REQUESTS_A_MAIL).flatMap((id) => lines.get(id) ?? []),
          more: ids.length > REQUESTS_A_MAIL ? 'There are more on the site.' : '',
        },
      })),
    );

    const told = news.map(({ tenantId }) => tenantId);
    const newestIds = sql`${sql.param(news.map(({ ids }) => ids[0]))}::int[]`;
    const lastRequestId = sql`(${newestIds})[array_position(${sql.param(told)}::int[], ${digests.playerId})]`;
    await db
      .update(digests)
      .set({ sentAt: clock.now(), lastRequestId })
      .where(inArray(digests.playerId, told));
    return dueIds.length === DIGESTS_A_TRANSACTION;
  });
}

/** Tells players of new requests. No call waits for it, and each step is short, so nothing else does. */
export async function sendDigests(context: Context): Promise<void> {
  const { db, clock } = context;
  const [anyOpen] = await db
    .select({ id: requests.id })
    .from(requests)
    .where(isOpen(clock.now()))
    .limit(1);
  if (!anyOpen) return;

  await enrolNewPlayers(db);
  for (let count = 0; count < ANNOUNCEMENTS_A_SWEEP; count++) {
    if (!(await announceOne(context))) break;
  }
  for (let count = 0; count < DIGESTS_A_SWEEP; count += DIGESTS_A_TRANSACTION) {
    if (!(await sendBatch(context))) break;
  }
}
