import { SECOND } from '@touchline/shared/contracts';
import type PgBoss from 'pg-boss';
import type { Context } from '../core/context';
import { oneAtATime } from '../jobs/one-at-a-time';
import { MAIL_QUEUE } from '../jobs/start-jobs';
import type { Mailer, Message, Transport } from './mailer';
import { renderMail } from './render-mail';
import { isBounce } from './smtp-transport';

const BATCH_SIZE = 10;
const POLL_MS = 2 * SECOND;
/** A mail waits for as long as any outage could last, and is taken again if its sender dies. */
const PERSISTENCE = { retryLimit: 100_000_000, retentionDays: 365, expireInSeconds: 120 };

/** Mail that is queued in the database, and stays there until the mail server has taken it. */
export function createOutbox(
  { db, settings, log }: Pick<Context, 'db' | 'settings' | 'log'>,
  jobs: PgBoss,
  transport: Transport,
) {
  let poll: NodeJS.Timeout | undefined;

  async function attempt({ id, data }: PgBoss.Job<Message>): Promise<boolean> {
    try {
      await transport.sendMail(data);
    } catch (err) {
      if (!isBounce(err)) {
        log.warn({ err, mail: id }, 'Mail could not be sent, and will be tried again');
        await jobs.fail(MAIL_QUEUE, id);
        return false;
      }
      log.error({ err, mail: id }, 'The mail server refused the recipient');
    }
    // Deleted rather than archived, because a mail may hold a code or a link's key.
    await jobs.deleteJob(MAIL_QUEUE, id);
    return true;
  }

  const deliver = oneAtATime(async () => {
    let gone: number;
    do {
      gone = 0;
      for (const job of await jobs.fetch<Message>(MAIL_QUEUE, { batchSize: BATCH_SIZE })) {
        if (await attempt(job)) gone += 1;
      }
    } while (gone === BATCH_SIZE);
  });

  function wake() {
    if (poll) deliver().catch((err: unknown) => log.error({ err }, 'The outbox failed'));
  }

  const send: Mailer['send'] = async (to, template, variables, options) => {
    const from = { name: settings.SITE_NAME, address: settings.MAIL_FROM };
    const message: Message = { ...options, ...renderMail(settings, template, variables), from, to };
    await jobs.send(MAIL_QUEUE, message, {
      ...PERSISTENCE,
      retryDelay: settings.MAIL_RETRY_SECONDS,
    });
    db.afterCommit(wake);
  };

  return {
    send,
    /** Sends everything that is due. */
    deliver,
    start() {
      poll = setInterval(wake, POLL_MS);
    },
    async stop() {
      clearInterval(poll);
      poll = undefined;
      await deliver.settled();
    },
  };
}
