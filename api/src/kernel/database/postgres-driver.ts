import { SECOND } from '@touchline/shared/contracts';
import pLimit from 'p-limit';
import type pg from 'pg';
import { transactionOn, type Connection, type Driver } from './driver';
import { DEFAULT_TIMEOUTS, NO_TIMEOUTS, setTimeouts, type Timeouts } from './timeouts';

export const CONNECT_TIMEOUT_MS = 10 * SECOND;
/** The rest of the pool stays free, so pages load even when every transaction waits for a lock. */
const TRANSACTIONS_SHARE = 0.8;

export function postgresDriver(pool: pg.Pool, timeouts = DEFAULT_TIMEOUTS): Driver {
  // A connection that drops fails the query that next uses it. Unheard, it would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  const inTurn = pLimit(Math.floor(pool.options.max * TRANSACTIONS_SHARE));

  // Behind PgBouncer only a transaction keeps its connection, so settings and locks belong to one.
  async function transaction<Result>(
    limits: Timeouts,
    work: (connection: Connection) => Promise<Result>,
  ) {
    const client = await pool.connect();
    const begin = `begin; ${setTimeouts('local', limits)}`;
    return transactionOn(client, begin, work).finally(() => client.release());
  }

  return {
    shared: pool,
    transaction(work) {
      const deadline = performance.now() + CONNECT_TIMEOUT_MS;
      return inTurn(() => {
        if (performance.now() > deadline) throw new Error('timeout exceeded when waiting to begin');
        return transaction(timeouts, work);
      });
    },
    exclusively: (work) =>
      transaction(NO_TIMEOUTS, async (connection) => {
        await connection.query("select pg_advisory_xact_lock(hashtext('schema'))");
        await work();
      }),
    close: () => pool.end(),
  };
}
