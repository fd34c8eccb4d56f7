import type { Connection } from './driver';

/** Each holds its plan in the database's memory. */
const MOST_STATEMENTS = 1000;
/** A statement with more is a batch, which is large and seldom comes again. */
const MOST_VALUES = 100;

/**
 * Names statements, so that the database parses and plans each once. It needs a connection that
 * nothing else uses, which rules out PgBouncer.
 */
export function preparing(client: Connection) {
  const names = new Map<string, string>();
  let named = 0;
  let isStale = false;

  function nameOf(text: string, values: unknown[]) {
    if (!names.has(text) && names.size < MOST_STATEMENTS && values.length <= MOST_VALUES)
      names.set(text, `statement_${++named}`);
    return names.get(text);
  }

  const query: Connection['query'] = async (query, values = []) => {
    // Text alone may be several statements, which cannot be prepared.
    if (typeof query === 'string' && values.length === 0) return client.query(query);
    if (isStale) {
      await client.query('deallocate all');
      names.clear();
      isStale = false;
    }
    const config = typeof query === 'string' ? { text: query } : query;
    return client.query({ ...config, name: nameOf(config.text, values) }, values);
  };

  return {
    query,
    /** A statement keeps the types that it was prepared with, so call this when the schema changes. */
    forget: () => void (isStale = true),
  };
}
