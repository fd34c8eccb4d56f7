import { count, eq } from 'drizzle-orm';
import { londonDay, type Database } from '../../kernel';
import type { Tenant } from '../identity';
import { monthlyEarnings, payeeOf, totalOf } from './earnings/balances';
import { enquiries } from './tables';

/** A player's completed fees, or a club's shares of them. */
export async function raisedBy(db: Database, tenant: Tenant): Promise<number> {
  return totalOf(
    await monthlyEarnings(db, tenant),
    payeeOf(tenant) === 'club' ? 'earnedPence' : 'feePence',
  );
}

/** How many enquiries a player was sent on each day in London. */
export async function enquiriesByDay(db: Database, playerId: number) {
  const day = londonDay(enquiries.createdAt);
  const rows = await db
    .select({ day, sent: count() })
    .from(enquiries)
    .where(eq(enquiries.playerId, playerId))
    .groupBy(day);
  return new Map(rows.map((row) => [row.day, row.sent]));
}
