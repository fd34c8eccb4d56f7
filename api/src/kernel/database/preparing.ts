import type { Connection } from './driver';

/** Each holds its plan in the database's memory. */
const MOST_STATEMENTS = 500;

/**
 * Names each statement, so that the database parses and plans it once. It needs a
 * connection that nothing else uses, which rules out PgBouncer.
 */
export function preparing(client: Connection) {
  const names = new Map<string, string>();
  let named = 0;
  let isStale = false;

  async function query(query: Parameters<Connection['query']>[0], values?: unknown[]) {
    // Text alone may be several statements, which cannot be prepared.
    if (typeof query === 'string' && !values?.length) return client.query(query);
    if (isStale || names.size === MOST_STATEMENTS) {
      await client.query('deallocate all');
      names.clear();
      isStale = false;
    }
    const config = typeof query === 'string' ? { text: query } : query;
    const name = names.get(config.text) ?? `statement_${++named}`;
    names.set(config.text, name);
    return client.query({ ...config, name }, values);
  }

  return {
    query,
    /** A statement keeps the types that it was prepared with, so call this when the schema changes. */
    forget: () => void (isStale = true),
  };
}
