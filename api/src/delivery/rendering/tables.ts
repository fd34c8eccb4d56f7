import { pgTable } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../kernel/tables';

/** A row for each recent change to what visitors may see. A counter would make every such change wait for the last. */
export const pageChanges = pgTable('page_changes', {
  id: identity(),
  at: instant().notNull(),
});
