import * as referenceTables from '@touchline/api/domains/catalogue/tables';
import type { Database } from '@touchline/api/kernel';
import { getTableName, isTable } from 'drizzle-orm';

/** The names of the tables that these modules export. */
export const tableNamesIn = (...modules: object[]) =>
  modules
    .flatMap((each): unknown[] => Object.values(each))
    .filter((each) => isTable(each))
    .map((table) => getTableName(table));

const SET_UP = [
  ...tableNamesIn(referenceTables),
  ...['migrations', 'demo_seeded', 'saved_settings', 'mail_wordings', 'page_changes'],
];

/** Of these, only the hosts' rows are kept. */
const ACCOUNTS = [
  ...['users', 'tenants', 'memberships', 'subscriptions', 'billing_accounts', 'club_accounts'],
  ...['authenticators', 'recovery_codes'],
];

/**
 * Leaves a site as it is on the day that it opens: its hosts, reference lists and settings, and
 * the tables named. Any other table, a new domain's too, is emptied. Call it inside a transaction.
 */
export async function emptySite(db: Database, except: string[]): Promise<void> {
  const { rows } = await db.executeSql(
    `select tablename as name from pg_tables where schemaname = 'public' and tablename <> all($1)`,
    [[...SET_UP, ...ACCOUNTS, ...except]],
  );
  const deletions = (rows as { name: string }[]).map(({ name }) => `delete from "${name}";`);

  // A replica runs no triggers, so the append-only ledger gives way. Accounts then go by their foreign keys.
  await db.executeSql(`set local session_replication_role = replica;
    ${deletions.join('')}
    set local session_replication_role = origin;
    delete from users where not is_host;
    delete from tenants where id not in (select tenant_id from memberships)`);
}
