import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { fileURLToPath } from 'node:url';
import { StartupError } from '../startup-error';
import type { Database } from './database';
import { lockEveryTable } from './lock-every-table';

const migrationsFolder = fileURLToPath(new URL('../../../migrations', import.meta.url));

export const readMigrations = () => readMigrationFiles({ migrationsFolder });

/**
 * Applies the migrations that have not run yet, all or none. Drizzle's own migrator takes no lock,
 * so two processes that start together would both apply them.
 */
export const migrate = (db: Database) => db.exclusively(() => db.transaction(applyMigrations));

/** The hash of each migration that the database has run, in order. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  const { rows } = await db.execute<{ hash: string }>(
    sql`select hash from migrations order by position`,
  );
  return rows.map(({ hash }) => hash);
}

/** Applies what is pending of the first `count`. Call it in a transaction, with the schema locked. */
export async function applyMigrations(db: Database, count = Infinity): Promise<void> {
  await db.runOnceUntimed();
  await db.executeSql(
    'create table if not exists migrations (position integer primary key, hash text not null)',
  );
  const applied = await appliedMigrations(db);
  const wanted = readMigrations().slice(0, count);
  // Other processes go on serving, and take tables in any order.
  if (wanted.length > applied.length) await lockEveryTable(db);

  for (const [position, { hash, sql: statements }] of wanted.entries()) {
    const record = applied[position];
    if (!record) {
      for (const statement of statements) await db.executeSql(statement);
      await db.execute(sql`insert into migrations values (${position}, ${hash})`);
    } else if (record !== hash) {
      throw new StartupError(
        `Migration ${position} has changed since this database ran it. Restore the file, or start with an empty DATA_DIR or database`,
      );
    }
  }
}
