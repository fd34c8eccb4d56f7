import type { Notice } from '@touchline/shared/contracts/push/notice';
import { index, integer, jsonb, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../kernel/tables';
import { sessions } from '../identity/tables';

/** One browser that gets notifications. It goes with its session, however that ends. */
export const pushSubscriptions = pgTable('push_subscriptions', {
  id: identity(),
  sessionId: uuid()
    .notNull()
    .unique()
    .references(() => sessions.id, { onDelete: 'cascade' }),
  endpoint: text().notNull().unique(),
  keys: jsonb().$type<{ p256dh: string; auth: string }>().notNull(),
  /** The site's key when it was made. A push service takes no message signed with another. */
  serverKey: text().notNull(),
  createdAt: instant().notNull(),
});
export type PushSubscription = typeof pushSubscriptions.$inferSelect;

/** Notices that wait to be sent. */
export const pushJobs = pgTable(
  'push_jobs',
  {
    id: identity(),
    subscriptionId: integer()
      .notNull()
      .references(() => pushSubscriptions.id, { onDelete: 'cascade' }),
    notice: jsonb().$type<Notice>().notNull(),
    attempts: smallint().notNull().default(0),
    dueAt: instant().notNull(),
  },
  (table) => [index().on(table.subscriptionId), index().on(table.dueAt)],
);
export type PushJob = typeof pushJobs.$inferSelect;
