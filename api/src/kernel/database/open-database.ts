import { HOUR } from '@touchline/shared/contracts';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import type { Settings } from '../settings/schema';
import { StartupError } from '../startup-error';
import { createDatabase, type Database } from './database';
import { lockDirectory } from './lock-directory';
import type { startPglite } from './pglite-driver';
import { CONNECT_TIMEOUT_MS, postgresDriver } from './postgres-driver';
import { setTimeouts } from './timeouts';

export const embeddedDirectory = (dataDir: string) => join(dataDir, 'database');

/** PostgreSQL when `DATABASE_URL` is set, and otherwise PGlite under `DATA_DIR`. */
export function openDatabase(settings: Settings) {
  const { DATABASE_URL, DATA_DIR } = settings;
  return DATABASE_URL ? openPostgres(DATABASE_URL, settings) : openEmbedded(DATA_DIR);
}

async function openPostgres(connectionString: string, settings: Settings): Promise<Database> {
  const timeouts = {
    lock: settings.DATABASE_LOCK_SECONDS,
    statement: settings.DATABASE_STATEMENT_SECONDS,
    idle: settings.DATABASE_IDLE_SECONDS,
  };
  const pool = new pg.Pool({
    connectionString,
    max: settings.DATABASE_POOL_SIZE,
    // For statements outside a transaction. PgBouncer refuses these as start-up parameters.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its type does not say so
    onConnect: (client) => client.query(setTimeouts('session', timeouts)),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // Otherwise a query to a machine that has lost power would wait for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  });
  const db = createDatabase(postgresDriver(pool, timeouts));
  try {
    await db.executeSql('select 1');
  } catch (cause) {
    await db.close();
    throw new StartupError('The database at DATABASE_URL cannot be reached', cause);
  }
  return db;
}

async function openEmbedded(dataDir: string): Promise<Database> {
  // Loaded on use, so that a server on PostgreSQL does not carry it.
  const { pgliteDriver, startPglite } = await import('./pglite-driver');
  mkdirSync(dataDir, { recursive: true });
  // Two PGlite processes on one directory lose rows without any error.
  const unlock = await lockDirectory(dataDir);

  const directory = embeddedDirectory(dataDir);
  if (!existsSync(directory)) await initialise(directory, startPglite);
  const driver = await pgliteDriver(await startPglite({ dataDir: directory }));

  // PGlite has no autovacuum.
  const vacuum = setInterval(() => void driver.shared.query('vacuum analyze'), HOUR).unref();
  return createDatabase({
    ...driver,
    async close() {
      clearInterval(vacuum);
      await driver.close();
      unlock();
    },
  });
}

/** Works under another name, so that an interrupted first start leaves no half-made database. */
async function initialise(directory: string, start: typeof startPglite) {
  const draft = `${directory}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await start({ dataDir: draft })).close();
  renameSync(draft, directory);
}
