import { eq, sql } from 'drizzle-orm';
import { only, type Database } from '../../../kernel';
import { briefs, enquiries, type Enquiry } from '../tables';

/** Keeps these advisory locks apart from any other. */
const SCHEDULE_LOCKS = 6001;

/** Until the transaction ends, nothing else may send or accept for this organisation. */
export const lockSchedule = (db: Database, tenantId: number) =>
  db.execute(sql`select pg_advisory_xact_lock(${SCHEDULE_LOCKS}::int, ${tenantId}::int)`);

/** Runs work with nothing else changing a brief's enquiries, since accepting one can close the others. */
export function withBrief<Result>(
  db: Database,
  briefId: number,
  work: () => Promise<Result>,
): Promise<Result> {
  return db.transaction(async () => {
    await db.select().from(briefs).where(eq(briefs.id, briefId)).for('no key update');
    return work();
  });
}

/** Runs work on an enquiry as it now stands, under its brief's lock. */
export const withEnquiry = <Result>(
  db: Database,
  { id, briefId }: Pick<Enquiry, 'id' | 'briefId'>,
  work: (enquiry: Enquiry) => Promise<Result>,
) =>
  withBrief(db, briefId, async () =>
    work(only(await db.select().from(enquiries).where(eq(enquiries.id, id)))),
  );
