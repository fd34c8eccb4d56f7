import { drizzle } from 'drizzle-orm/node-postgres';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { AsyncLocalStorage } from 'node:async_hooks';
import type pg from 'pg';
import type { Connection, Driver } from './driver';
import { isDeadlock, isLockTimeout } from './results';
import { NO_TIMEOUTS, setTimeouts } from './timeouts';

/** Three waits for a lock outlast a paused holder, and the connection is given up between them. */
const TRIES = 3;

interface QueryResult<Row> {
  rows: Row[];
}

interface Rows extends PgQueryResultHKT {
  type: QueryResult<this['row']>;
}

type Drizzle = Omit<PgDatabase<Rows>, 'transaction'>;

export interface Database extends Drizzle {
  /**
   * Runs work atomically. Every query and mail made inside it joins the transaction, whichever
   * handle it uses. A nested one is a savepoint. After a deadlock or a lock timeout the work runs
   * again, so leave whatever a rollback would not undo to `afterCommit`.
   */
  transaction<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
  /** Calls back once the open transaction has committed, or at once if there is none. */
  afterCommit(callback: () => void): void;
  /**
   * Frees the open transaction, if any, from the timeouts and from being run again. It is for work
   * that is long by nature, or that changes something outside the database.
   */
  runOnceUntimed(): Promise<void>;
  /** Keeps other processes out while work changes the schema. It is not a transaction. */
  exclusively(work: () => Promise<void>): Promise<void>;
  /** Runs SQL text, in the form that pg-boss expects. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  close(): Promise<void>;
}

interface Transaction {
  connection: Connection;
  isOpen: boolean;
  attempt: { mayRepeat: boolean };
  callbacks: (() => void)[];
}

/**
 * A query that bypassed its transaction would escape a rollback on PostgreSQL and wait for ever on
 * PGlite, so the connection follows the flow of control rather than a handle that is passed along.
 */
export function createDatabase(driver: Driver): Database {
  const storage = new AsyncLocalStorage<Transaction>();
  const open = () => (storage.getStore()?.isOpen ? storage.getStore() : undefined);
  const current = () => open()?.connection ?? driver.shared;
  const executeSql: Connection['query'] = (...query) => current().query(...query);

  async function outermost<Result>(work: () => Promise<Result>, tries = 1): Promise<Result> {
    const callbacks: (() => void)[] = [];
    const attempt = { mayRepeat: tries < TRIES };
    const committed = driver.transaction((connection) => {
      const transaction = { connection, isOpen: true, attempt, callbacks };
      return storage.run(transaction, async () => {
        try {
          return await work();
        } finally {
          transaction.isOpen = false;
        }
      });
    });
    return committed.then(
      (result) => {
        for (const callback of callbacks) callback();
        return result;
      },
      (error: unknown) => {
        const wasBlocked = isDeadlock(error) || isLockTimeout(error);
        if (attempt.mayRepeat && wasBlocked) return outermost(work, tries + 1);
        throw error;
      },
    );
  }

  async function nested<Result>({ callbacks }: Transaction, work: () => Promise<Result>) {
    const earlierCallbacks = callbacks.length;
    await executeSql('savepoint nested');
    try {
      const result = await work();
      await executeSql('release savepoint nested');
      return result;
    } catch (error) {
      callbacks.length = earlierCallbacks;
      await executeSql('rollback to savepoint nested; release savepoint nested');
      throw error;
    }
  }

  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- outside its own transactions, Drizzle calls only `query`
  const client = { query: executeSql } as pg.Client;
  const queries: Drizzle = drizzle({ client, casing: 'snake_case' });
  const db: Database = Object.assign(queries, {
    transaction<Result>(work: (db: Database) => Promise<Result>) {
      const parent = open();
      return parent ? nested(parent, () => work(db)) : outermost(() => work(db));
    },
    afterCommit(callback: () => void) {
      const transaction = open();
      if (transaction) transaction.callbacks.push(callback);
      else callback();
    },
    async runOnceUntimed() {
      const transaction = open();
      if (!transaction) return;
      transaction.attempt.mayRepeat = false;
      await executeSql(setTimeouts('local', NO_TIMEOUTS));
    },
    exclusively: (work: () => Promise<void>) => driver.exclusively(work),
    executeSql,
    // Until it is disabled, every promise in the process pays for the storage.
    close: () => driver.close().finally(() => storage.disable()),
  });
  return db;
}
