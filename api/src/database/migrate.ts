import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { fileURLToPath } from 'node:url';
import { StartupError } from '../core/startup-error';
import type { Database } from './database';

const migrationsFolder = fileURLToPath(new URL('../../migrations', import.meta.url));

export const readMigrations = () => readMigrationFiles({ migrationsFolder });

/**
 * Applies the migrations that have not run yet, all or none. Drizzle's own migrator takes no lock,
 * so two processes that start together would both apply them.
 */
export const migrate = (db: Database) => db.exclusively(() => db.transaction(applyPending));

async function applyPending(db: Database): Promise<void> {
  await db.executeSql(
    'create table if not exists migrations (position integer primary key, hash text not null)',
  );
  const { rows: applied } = await db.execute(sql`select hash from migrations order by position`);

  for (const [position, { hash, sql: statements }] of readMigrations().entries()) {
    const record = applied[position];
    if (!record) {
      for (const statement of statements) await db.executeSql(statement);
      await db.execute(sql`insert into migrations values (${position}, ${hash})`);
    } else if (record.hash !== hash) {
      throw new StartupError(
        `Migration ${position} has changed since this database ran it. Restore the file, or start with an empty DATA_DIR or database`,
      );
    }
  }
}
