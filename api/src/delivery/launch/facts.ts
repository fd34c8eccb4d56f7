import type { Database } from '../../kernel';
import { launchFacts, type LaunchFact } from './tables';

export type Facts = Map<LaunchFact['name'], LaunchFact>;

export async function readFacts(db: Database): Promise<Facts> {
  return new Map((await db.select().from(launchFacts)).map((fact) => [fact.name, fact]));
}

export async function saveFact(db: Database, fact: typeof launchFacts.$inferInsert) {
  await db
    .insert(launchFacts)
    .values(fact)
    .onConflictDoUpdate({ target: launchFacts.name, set: fact });
}

/** Tells the checklist of a backup that has been written whole. */
export const recordBackup = (db: Database, at: Date) => saveFact(db, { name: 'backup', at });

export const declarationOf = (facts: Facts, id: string, label: string) => ({
  label,
  isMade: facts.has(`declared:${id}`),
});
