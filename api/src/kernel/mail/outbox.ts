import { eq } from 'drizzle-orm';
import type PgBoss from 'pg-boss';
import type { Context } from '../context';
import { only } from '../database/results';
import { found, Refusal } from '../refusal';
import { attemptDelivery } from './attempt-delivery';
import { mailQueue } from './mail-queue';
import type { QueuedMail, Transport } from './mailer';
import { createSender } from './sender';
import { mailDeliveries as deliveries } from './tables';

type Delivery = typeof deliveries.$inferInsert;

/** A mail, and what the outbox lists about it. */
export interface OutgoingMail {
  letter: QueuedMail;
  record: Pick<Delivery, 'templateId' | 'recipient' | 'subject' | 'userId'>;
}

export type Outbox = ReturnType<typeof createOutbox>;

/** Mail that is queued in the database, and stays there until it is sent or given up. */
export function createOutbox(
  context: Pick<Context, 'db' | 'clock' | 'settings' | 'log'>,
  jobs: PgBoss,
  transport: Transport,
) {
  const { db, clock, log } = context;
  const queue = mailQueue(context, jobs);
  const sender = createSender(log, queue, (job) => attemptDelivery(context, queue, transport, job));

  return {
    queue: (mails: OutgoingMail[]) =>
      db.transaction(async () => {
        const queued = { status: 'queued', queuedAt: clock.now() } as const;
        const rows = await db
          .insert(deliveries)
          .values(mails.map(({ record }) => ({ ...record, ...queued })))
          .returning({ id: deliveries.id, jobId: deliveries.jobId });
        // Ids are given out in the order of the values.
        rows.sort((one, other) => one.id - other.id);
        await queue.add(
          mails.map(({ letter }, at) => ({ ...only(rows.slice(at, at + 1)), letter })),
        );
        db.afterCommit(sender.wake);
      }),

    retry: (id: number) =>
      db.transaction(async () => {
        const isIt = eq(deliveries.id, id);
        const row = found(await db.select().from(deliveries).where(isIt).for('update'), 'mail');
        if (!row.letter) {
          const reason =
            row.status === 'refused' ? 'is too old to send' : `is already ${row.status}`;
          throw new Refusal('conflict', `That mail ${reason}.`);
        }
        await db.update(deliveries).set({ status: 'queued', letter: null }).where(isIt);
        await queue.remove(row.jobId);
        await queue.add([{ ...row, letter: row.letter }]);
        db.afterCommit(sender.wake);
      }),

    deliver: sender.deliver,
    start: sender.start,
    async stop() {
      await sender.stop();
      transport.close?.();
    },
  };
}
