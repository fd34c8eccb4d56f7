import { AGREED } from '@touchline/shared/contracts/bookings/transitions';
import { and, eq, inArray } from 'drizzle-orm';
import { only, type Database } from '../../../kernel';
import { briefs, enquiries } from '../tables';

/** Whether as many players are booked as a brief wants. */
export async function isFilled(db: Database, briefId: number): Promise<boolean> {
  const { wanted } = only(await db.select().from(briefs).where(eq(briefs.id, briefId)));
  const isBooked = and(eq(enquiries.briefId, briefId), inArray(enquiries.status, AGREED));
  return (await db.$count(enquiries, isBooked)) >= wanted;
}
