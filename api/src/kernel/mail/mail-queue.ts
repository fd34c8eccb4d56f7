import { DAY } from '@touchline/shared/contracts';
import { and, eq, sql } from 'drizzle-orm';
import type PgBoss from 'pg-boss';
import type { Context } from '../context';
import { only } from '../database/results';
import { MAIL_QUEUE } from '../jobs/start-jobs';
import type { FailureCounts } from './failures';
import type { QueuedMail } from './mailer';
import { mailDeliveries as deliveries } from './tables';

/** The outbox decides when to give up. A mail is taken again if its sender dies. */
const PERSISTENCE = { retryLimit: 100_000_000, expireInSeconds: 120 };
const KEPT_MS = 365 * DAY;
/** Added to a priority, which is otherwise negative. It is PostgreSQL's largest integer. */
const URGENT = 2 ** 31 - 1;
/** How many of a person's earlier mails move up with an urgent one, to keep their order. */
const MAX_MOVED_UP = 20;

type JobData = QueuedMail & { failures?: FailureCounts };
export type MailJob = PgBoss.JobWithMetadata<JobData>;
export type MailQueue = ReturnType<typeof mailQueue>;

const isMail = sql`name = ${MAIL_QUEUE}`;

/** The mail in pg-boss, with SQL for what it has no call for. */
export function mailQueue({ db, settings }: Pick<Context, 'db' | 'settings'>, jobs: PgBoss) {
  // Two statements, because just after a burst the planner takes both tables for empty, and a join
  // of them then reads one once for each row of the other.
  async function moveUp(recipient: string) {
    const theirs = await db
      .select({ id: deliveries.jobId })
      .from(deliveries)
      .where(and(eq(deliveries.recipient, recipient), eq(deliveries.status, 'queued')))
      .orderBy(deliveries.id)
      .limit(MAX_MOVED_UP);
    if (theirs.length === 0) return;
    await db.execute(sql`
      update pgboss.job set priority = priority + ${URGENT} where ${isMail} and id = any(array(
        select id from pgboss.job
        where ${isMail} and priority < 0 and id in ${theirs.map(({ id }) => id)}
        for update skip locked))`);
  }

  return {
    /** pg-boss keeps no order among the jobs of one transaction, so the oldest ranks highest. */
    async add(mails: { id: number; jobId: string; letter: QueuedMail }[]) {
      for (const { letter } of mails) {
        if (letter.isUrgent) await moveUp(letter.message.to.toLowerCase());
      }
      // pg-boss goes by the real time, whatever the site's clock says.
      const keepUntil = new Date(Date.now() + KEPT_MS);
      await jobs.insert(
        mails.map(({ id, jobId, letter }) => ({
          ...PERSISTENCE,
          id: jobId,
          name: MAIL_QUEUE,
          data: letter,
          priority: (letter.isUrgent ? URGENT : 0) - id,
          retryDelay: settings.MAIL_RETRY_SECONDS,
          keepUntil,
        })),
      );
    },

    async take(batchSize: number): Promise<MailJob[]> {
      const batch = await jobs.fetch<JobData>(MAIL_QUEUE, { batchSize, includeMetadata: true });
      return batch.sort((one, other) => other.priority - one.priority);
    },

    async countUrgent() {
      const { rows } = await db.execute<{ due: number }>(sql`
        select count(*)::int as due from pgboss.job
        where ${isMail} and state < 'active' and start_after < now() and priority > 0`);
      return only(rows).due;
    },

    /** Says that their sender is alive, so that no other process takes them. */
    keep: (ids: string[]) =>
      db.execute(sql`update pgboss.job set started_on = now()
        where ${isMail} and state = 'active' and id in ${ids}`),

    async postpone(id: string, seconds: number, failures: FailureCounts) {
      await jobs.fail(MAIL_QUEUE, id);
      await db.execute(sql`update pgboss.job
        set start_after = now() + make_interval(secs => ${seconds}),
          data = data || ${JSON.stringify({ failures })}::text::jsonb
        where ${isMail} and id = ${id}`);
    },

    /** Deleted rather than archived, because a mail may hold a code or a link's key. */
    remove: (id: string) => jobs.deleteJob(MAIL_QUEUE, id),
  };
}
