import type { Database } from './database';

interface Table {
  name: string;
  columns: string;
}

interface Options {
  except?: string[];
  /** Where the copies are kept. */
  schema?: string;
}

const TABLES = `
  select c.relname as name, string_agg(quote_ident(a.attname), ', ') as columns
  from pg_class c join pg_attribute a on a.attrelid = c.oid
  where c.relnamespace = 'public'::regnamespace and c.relkind = 'r'
    and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
  group by c.relname`;

/**
 * For tests: copies every table but those named, and gives a function that puts the rows back and
 * drops waiting jobs. Ids are not reused. On PostgreSQL it needs a superuser.
 */
export async function saveRows(db: Database, { except = [], schema = 'saved' }: Options = {}) {
  const { rows } = await db.executeSql(TABLES);
  const tables = (rows as Table[]).filter(({ name }) => !except.includes(name));

  const copy = ({ name, columns }: Table) =>
    `create table ${schema}."${name}" as select ${columns} from "${name}";`;
  const restore = ({ name, columns }: Table) => `delete from "${name}";
    insert into "${name}" (${columns}) overriding system value table ${schema}."${name}";`;

  await db.executeSql(`drop schema if exists ${schema} cascade; create schema ${schema};
    ${tables.map(copy).join('')}`);

  // A replica runs no triggers, so foreign keys and the append-only ledger are not in the way.
  const restoreAll = `set local session_replication_role = replica;
    delete from pgboss.job; ${tables.map(restore).join('')}`;
  return () => db.transaction(() => db.executeSql(restoreAll));
}
