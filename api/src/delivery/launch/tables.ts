import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../kernel/tables';
import type { Finding } from './events';

/** What the checklist cannot read from the settings: the last backup, the last try of the services, and declarations. */
export const launchFacts = pgTable('launch_facts', {
  name: text().$type<'backup' | 'services' | `declared:${string}`>().primaryKey(),
  at: instant().notNull(),
  /** What the services answered, and a fingerprint of the settings that they were tried with. */
  trial: jsonb().$type<{ fingerprint: string; findings: Finding[] }>(),
});
export type LaunchFact = typeof launchFacts.$inferSelect;
