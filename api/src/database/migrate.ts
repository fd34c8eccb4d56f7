import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { fileURLToPath } from 'node:url';
import type { Database } from './database';

const migrationsFolder = fileURLToPath(new URL('../../migrations', import.meta.url));

export const readMigrations = () => readMigrationFiles({ migrationsFolder });

/**
 * Applies the migrations that have not run yet, all or none. Drizzle's own migrator takes no lock,
 * so two processes that start together would both apply them.
 */
export function migrate(db: Database): Promise<void> {
  return db.transaction(async () => {
    await db.executeSql(`
      select pg_advisory_xact_lock(hashtext('migrations'));
      create table if not exists migrations (position integer primary key, hash text not null)`);
    const applied = await db.execute(sql`select position from migrations`);

    for (const [position, migration] of [...readMigrations().entries()].slice(
      applied.rows.length,
    )) {
      for (const statement of migration.sql) await db.executeSql(statement);
      await db.execute(sql`insert into migrations values (${position}, ${migration.hash})`);
    }
  });
}
