// Starting PGlite costs more than most files' tests do, so a worker's files take turns with one.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { saveRows } from '../kernel';
import { createDatabase } from '../kernel/database/database';
import { pgliteDriver, startPglite } from '../kernel/database/pglite-driver';

/** Every change to a table, function or planner statistic writes a new row in one of these. */
const SCHEMA_VERSION = `
  with namespaces as (select oid from pg_namespace where nspname in ('public', 'pgboss')),
    relations as (select oid, xmin from pg_class where relnamespace in (table namespaces))
  select count(*) || ' ' || sum(xmin::text::bigint) as value from (
    select xmin from relations
    union all select xmin from pg_proc where pronamespace in (table namespaces)
    union all select xmin from pg_constraint where connamespace in (table namespaces)
    union all select xmin from pg_attribute where attrelid in (select oid from relations)
    union all select xmin from pg_trigger where tgrelid in (select oid from relations)
    union all select xmin from pg_statistic where starelid in (select oid from relations)
  ) versions`;

const RESTORE_SEQUENCES = `
  select string_agg(format('select setval(%L, %s, %L);',
    format('%I.%I', schemaname, sequencename), coalesce(last_value, start_value), last_value is not null
  ), '') as value from pg_sequences`;

/** Unlike deleted rows, a truncated table leaves no gaps for later rows to fill out of order. */
const TRUNCATE = `
  select 'set session_replication_role = replica; truncate pgboss.job, pgboss.archive, pgboss.schedule, '
    || string_agg(oid::regclass::text, ', ') || ' cascade' as value
  from pg_class
  where relnamespace = 'public'::regnamespace and relkind = 'r' and pg_relation_size(oid) > 0`;

const idle = [];

/** A database with just what the template holds. Closing it hands it on, unless its schema has changed. */
export async function borrowPglite(template) {
  let lent = idle.pop() ?? (await startFrom(template));
  // Whatever outlives its file must not reach the next file's rows.
  function held() {
    if (!lent) throw new Error('The database is closed.');
    return lent.driver;
  }

  return createDatabase({
    shared: { query: async (...query) => held().shared.query(...query) },
    transaction: async (work) => held().transaction(work),
    exclusively: async (work) => held().exclusively(work),
    async close() {
      const returned = lent;
      lent = undefined;
      if (await returned.reset()) idle.push(returned);
      else await returned.driver.close();
    },
  });
}

async function startFrom(template) {
  const path = join(tmpdir(), `${template.name}.tar`);
  if (!existsSync(path)) await writeTemplate(path, template.prepare);

  const pglite = await startPglite({ loadDataDir: new Blob([readFileSync(path)]) });
  const driver = await pgliteDriver(pglite);
  const db = createDatabase(driver);
  const valueOf = async (text) => (await db.executeSql(text)).rows[0].value;
  const restoreRows = await saveRows(db, { schema: 'template' });
  const restoreSequences = await valueOf(RESTORE_SEQUENCES);
  let version = await valueOf(SCHEMA_VERSION);

  async function reset() {
    if ((await valueOf(SCHEMA_VERSION)) !== version) return false;
    await db.executeSql(await valueOf(TRUNCATE));
    await db.executeSql(`reset all; discard temp; ${restoreSequences}`);
    await restoreRows();
    version = await valueOf(SCHEMA_VERSION);
    // PostgreSQL's alarm would keep the process alive after the last file.
    pglite.Module._clear_setitimer();
    return true;
  }
  return { driver, reset };
}

async function writeTemplate(path, prepare) {
  const pglite = await startPglite({});
  await prepare(createDatabase(await pgliteDriver(pglite)));
  await pglite.exec('checkpoint');
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, Buffer.from(await (await pglite.dumpDataDir('none')).arrayBuffer()));
  renameSync(draft, path);
  await pglite.close();
}
