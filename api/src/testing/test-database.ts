import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { hashSecret, migrate, readMigrations, startJobs } from '../kernel';
import { createDatabase } from '../kernel/database/database';
import { postgresDriver } from '../kernel/database/postgres-driver';
import { borrowPglite } from './pglite-pool';

/** A migrated database of its own: on the server at `TEST_DATABASE_URL`, or else PGlite in memory. */
export function openTestDatabase() {
  const url = process.env.TEST_DATABASE_URL;
  return url ? onPostgres(url) : openInMemory();
}

/** The same, on PGlite whatever the settings say. */
export const openInMemory = () => borrowPglite({ name: templateName(), prepare });

/** The same, with nothing in it. */
export async function openEmptyDatabase() {
  const db = await openTestDatabase();
  await db.executeSql('drop schema public, pgboss cascade; create schema public');
  return db;
}

/** Copying a database is several times quicker than making one, so a template is kept per schema. */
function templateName() {
  const packages = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  const schema = hashSecret(packages + readMigrations().map(({ hash }) => hash));
  return `touchline_template_${schema.slice(0, 16)}`;
}

async function prepare(db) {
  await migrate(db);
  await (await startJobs(db, false)).stop({ graceful: false });
}

async function onPostgres(url) {
  const connect = (pathname) =>
    postgresDriver(
      new pg.Pool({ connectionString: Object.assign(new URL(url), { pathname }).href }),
    );
  const [name, template] = [`touchline_test_${randomUUID().replaceAll('-', '')}`, templateName()];
  const server = postgresDriver(new pg.Pool({ connectionString: url }));
  const run = (...query) => server.shared.query(...query);

  await server.exclusively(async () => {
    if ((await run('select from pg_database where datname = $1', [template])).rowCount > 0) return;
    await run(`create database ${name}`);
    const draft = createDatabase(connect(name));
    await prepare(draft).finally(draft.close);
    await run(`alter database ${name} rename to "${template}"`);
  });
  await run(`create database ${name} template "${template}"`);

  const driver = connect(name);
  return createDatabase({
    ...driver,
    async close() {
      await driver.close();
      await run(`drop database ${name} with (force)`);
      await server.close();
    },
  });
}
