import { sql, type Table } from 'drizzle-orm';
import { only, type Database } from '../../kernel';
import { loadOptions, type Options } from './options';
import { bookingTypes, interests, sports } from './tables';

/** Names the transaction that last wrote each row, so it differs after any change. */
const writersOf = (table: Table) => sql`array(select xmin::text from ${table} order by id)`;

const VERSION = sql`select concat(${sql.join([sports, interests, bookingTypes].map(writersOf), sql`, `)}) as version`;

export interface LoadedOptions {
  options: Options;
  version: string;
}

/** The options as they are now. While they are those last loaded, this costs one small query. */
export async function reloadOptions(db: Database, last?: LoadedOptions): Promise<LoadedOptions> {
  const { version } = only((await db.execute<{ version: string }>(VERSION)).rows);
  return version === last?.version ? last : { version, options: await loadOptions(db) };
}
