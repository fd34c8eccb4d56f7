import { MINUTE } from '@touchline/shared/contracts';
import { eq, inArray, lte, sql } from 'drizzle-orm';
import { oneAtATime, type Context, type Database } from '../../kernel';
import { postNotice, TIMEOUT_MS } from './post-notice';
import { pushJobs as jobs, pushSubscriptions as subscriptions, type PushJob } from './tables';

const AT_ONCE = 20;
const TRIES = 6;
/** A job whose process died is taken again after this long. */
const LEASE_MS = 3 * TIMEOUT_MS;

/** One statement both picks the jobs and leases them, so no two processes take the same. */
function takeDue({ db, clock }: Context) {
  const due = db
    .select({ id: jobs.id })
    .from(jobs)
    .where(lte(jobs.dueAt, clock.now()))
    .orderBy(jobs.dueAt)
    .limit(AT_ONCE)
    .for('update', { skipLocked: true });
  return db
    .update(jobs)
    .set({ dueAt: clock.after(LEASE_MS), attempts: sql`${jobs.attempts} + 1` })
    .where(inArray(jobs.id, due))
    .returning();
}

async function attempt(context: Context, { id, subscriptionId, notice, attempts }: PushJob) {
  const { db, clock } = context;
  const isItsBrowser = eq(subscriptions.id, subscriptionId);
  const [subscription] = await db.select().from(subscriptions).where(isItsBrowser);
  if (!subscription) return;

  const outcome = await postNotice(context, subscription, notice);
  if (outcome.result === 'gone') {
    await db.delete(subscriptions).where(isItsBrowser);
  } else if (outcome.result === 'retry' && attempts < TRIES) {
    const dueAt = clock.after(Math.max(outcome.afterMs, 2 ** (attempts - 1) * MINUTE));
    await db.update(jobs).set({ dueAt }).where(eq(jobs.id, id));
  } else {
    await db.delete(jobs).where(eq(jobs.id, id));
  }
}

function createSender(context: Context) {
  let isStopped = false;
  const sendDue = oneAtATime(async () => {
    while (!isStopped) {
      const batch = await takeDue(context);
      if (batch.length === 0) return;
      await Promise.all(batch.map((job) => attempt(context, job)));
    }
  });
  const stop = () => {
    isStopped = true;
    return sendDue.settled();
  };
  return { sendDue, stop };
}

const senders = new WeakMap<Database, ReturnType<typeof createSender>>();

/** Sends the notices that are due. Call it outside any transaction. */
export function sendDueNotices(context: Context): Promise<void> {
  const sender = senders.get(context.db) ?? createSender(context);
  senders.set(context.db, sender);
  return sender.sendDue();
}

/** Finishes the notices in hand, and leaves the rest for the next process. */
export const stopSending = async ({ db }: Context) => senders.get(db)?.stop();
