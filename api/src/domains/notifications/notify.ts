import type { Notice } from '@touchline/shared/contracts/push/notice';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { batches, type Context } from '../../kernel';
import { sessions } from '../identity/tables';
import { sendDueNotices } from './sender';
import { pushJobs as jobs, pushSubscriptions as subscriptions } from './tables';

/** A lock screen shows little more, and a push service takes only 4 kB. */
const MAX_LENGTH = 160;

function shorten(text: string) {
  const letters = Array.from(text.replace(/\s+/g, ' ').trim());
  return letters.slice(0, MAX_LENGTH).join('') + (letters.length > MAX_LENGTH ? '…' : '');
}

/** Queues a notice for each browser in which these people have turned notifications on. It goes after the commit. */
export async function notify(context: Context, userIds: number[], given: Notice): Promise<void> {
  const { db, clock, log } = context;
  const notice = { ...given, title: shorten(given.title), body: shorten(given.body) };

  for (const people of batches(userIds)) {
    const browsers = await db
      .select({ id: subscriptions.id })
      .from(subscriptions)
      .innerJoin(sessions, eq(sessions.id, subscriptions.sessionId))
      .where(inArray(sessions.userId, people))
      // Someone signing out at this moment must not fail the change that is being announced.
      .for('key share', { of: subscriptions });
    if (browsers.length === 0) continue;

    const ids = browsers.map(({ id }) => id);
    await db
      .delete(jobs)
      .where(and(inArray(jobs.subscriptionId, ids), sql`${jobs.notice} ->> 'tag' = ${notice.tag}`));
    await db
      .insert(jobs)
      .values(ids.map((id) => ({ subscriptionId: id, notice, dueAt: clock.now() })));
    db.afterCommit(() => {
      sendDueNotices(context).catch((err: unknown) => log.error({ err }, 'Notices were not sent'));
    });
  }
}
