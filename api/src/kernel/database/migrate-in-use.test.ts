import { setTimeout as wait } from 'node:timers/promises';
import { openEmptyDatabase } from '../../testing/test-database';
import { appliedMigrations, applyMigrations, migrate, readMigrations } from './migrate';

const RELEASED_MIGRATIONS = 6;
const WAITING_FOR_ENQUIRIES = `select from pg_locks where not granted and relation = 'enquiries'::regclass
  and database = (select oid from pg_database where datname = current_database())`;

// PGlite admits one process.
const onPostgres = process.env.TEST_DATABASE_URL ? it : it.skip;

onPostgres('fails neither itself nor a request that takes tables in another order', async () => {
  const db = await openEmptyDatabase();
  try {
    await db.transaction(() => applyMigrations(db, RELEASED_MIGRATIONS));
    let hasBegun;
    const begun = new Promise((resolve) => (hasBegun = resolve));

    const request = db.transaction(async () => {
      // The released server does not try again after a deadlock.
      await db.runOnceUntimed();
      await db.executeSql('select from enquiries');
      hasBegun();
      while ((await db.executeSql(WAITING_FOR_ENQUIRIES)).rows.length === 0) await wait(10);
      await db.executeSql('select from users');
    });
    await Promise.all([request, begun.then(() => migrate(db))]);

    expect(await appliedMigrations(db)).toHaveLength(readMigrations().length);
  } finally {
    await db.close();
  }
});
