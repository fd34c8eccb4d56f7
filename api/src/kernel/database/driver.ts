import pLimit from 'p-limit';
import type pg from 'pg';

/** Whatever can run a query. Text with no values may be several statements. */
export interface Connection {
  query(text: string | pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult>;
}

/** What differs between PostgreSQL and PGlite. */
export interface Driver {
  /** Serves the queries made outside a transaction. */
  shared: Connection;
  /** Runs work on a connection of its own, committing if it resolves and rolling back if not. */
  transaction<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>;
  /** Runs work that changes the schema, while no other process is doing the same. */
  exclusively(work: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** Runs work between `begin`, which may have settings after it, and a commit or a rollback. */
export async function transactionOn<Result>(
  client: Connection,
  begin: string,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  // A client runs one query at a time, and node-postgres leaves the queueing to its caller.
  const inTurn = pLimit(1);
  const connection: Connection = { query: (...query) => inTurn(() => client.query(...query)) };
  try {
    await connection.query(begin);
    const result = await work(connection);
    await connection.query('commit');
    return result;
  } catch (error) {
    // Only a lost connection fails to roll back, and the first error says more about that.
    await connection.query('rollback').catch(() => undefined);
    throw error;
  }
}
