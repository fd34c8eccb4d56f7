import { integer, timestamp, uuid } from 'drizzle-orm/pg-core';

/** A generated integer primary key. */
export const identity = () => integer().primaryKey().generatedAlwaysAsIdentity();

/** An identifier that is safe to show, since it reveals no count or order. */
export const guid = () => uuid().notNull().unique().defaultRandom();

/** A moment in time. Fill it from the context's clock, never with `defaultNow`, so that time can move. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });
