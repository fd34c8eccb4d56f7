import { and, eq } from 'drizzle-orm';
import type { Database } from '../../../kernel';
import { fullName } from '../../identity';
import type { Party } from '../parties';
import { enquiries } from '../tables';

/** Who a player would be working for. It holds no way to reach them but their public website. */
export async function describeBuyer(db: Database, { tenant, user }: NonNullable<Party>) {
  const isCompleted = and(eq(enquiries.buyerId, tenant.id), eq(enquiries.status, 'Completed'));
  return {
    contactName: fullName(user),
    website: tenant.website,
    companyNumber: tenant.companyNumber,
    joinedAt: tenant.createdAt,
    completedBookings: await db.$count(enquiries, isCompleted),
  };
}
