import { SECOND } from '@touchline/shared/contracts';
import { drizzle } from 'drizzle-orm/node-postgres';
import pLimit from 'p-limit';
import pg from 'pg';
import type { Driver } from './driver';
import { DEFAULT_TIMEOUTS, NO_TIMEOUTS, setTimeouts, type Timeouts } from './timeouts';

export const CONNECT_TIMEOUT_MS = 10 * SECOND;
/** The rest of the pool stays free, so pages load even when every transaction waits for a lock. */
const TRANSACTIONS_SHARE = 0.8;

interface Connection {
  query(text: string | pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult>;
}

/** A client runs one query at a time, and node-postgres leaves the queueing to its caller. */
function queueing(client: pg.PoolClient): Connection {
  const oneAtATime = pLimit(1);
  return { query: (text, values) => oneAtATime(() => client.query(text, values)) };
}

export function postgresDriver(pool: pg.Pool, timeouts = DEFAULT_TIMEOUTS): Driver<Connection> {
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
    const connection = queueing(client);
    try {
      await connection.query(`begin; ${setTimeouts('local', limits)}`);
      const result = await work(connection);
      await connection.query('commit');
      return result;
    } catch (error) {
      // Only a lost connection fails to roll back, and the first error says more about that.
      await connection.query('rollback').catch(() => undefined);
      throw error;
    } finally {
      client.release();
    }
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
    run: (connection, text, values) => connection.query(text, values),
    drizzle(current) {
      const query = (config: pg.QueryConfig, values?: unknown[]) => current().query(config, values);
      // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- outside its own transactions, Drizzle calls only `query`
      return drizzle({ client: { query } as pg.Client, casing: 'snake_case' });
    },
    close: () => pool.end(),
  };
}
