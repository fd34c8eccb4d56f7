import type { Database } from './database';

// Giving up sooner than PostgreSQL looks for deadlocks, and trying again, means that neither this
// nor another process's request is chosen to fail.
const LOCK_EVERY_TABLE = `do $$
declare
  usual text := current_setting('lock_timeout');
  tables text := (select string_agg(quote_ident(tablename), ', ') from pg_tables
    where schemaname = current_schema() and tableowner = current_user);
begin
  perform set_config('lock_timeout', '100ms', true);
  while tables is not null loop
    begin
      execute 'lock table ' || tables || ' in access exclusive mode';
      exit;
    exception when lock_not_available then
      perform pg_sleep(0.2);
    end;
  end loop;
  perform set_config('lock_timeout', usual, true);
end $$`;

/** Holds the site's tables until the transaction ends, so that nothing it goes on to do can deadlock. */
export async function lockEveryTable(db: Database): Promise<void> {
  await db.executeSql(LOCK_EVERY_TABLE);
}
