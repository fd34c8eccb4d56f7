import { oneAtATime, type Database } from '../../kernel';

/**
 * Lets callers who come together share one reading of the database, which is given the last. One that
 * has begun may miss what a caller has just saved, so they share the next. Do not call the result
 * in a transaction, whose unsaved changes everyone would then see.
 */
export function shareReadings<Value>(read: (db: Database, last?: Value) => Promise<Value>) {
  function readerOf(db: Database) {
    let last: Value | undefined;
    return oneAtATime(async () => (last = await read(db, last)));
  }

  const readers = new WeakMap<Database, () => Promise<Value>>();
  return (db: Database): Promise<Value> => {
    const reader = readers.get(db) ?? readerOf(db);
    readers.set(db, reader);
    return reader();
  };
}
