import { and, eq, inArray, isNotNull, or } from 'drizzle-orm';
import type { Context } from '../../kernel';
import { enquiries } from '../bookings/tables';
import { cardBookings } from './tables';

/** Has the next sweep pay whatever is held for a player or club whose account has become ready. */
export async function checkBookingsOf({ db, clock }: Context, tenantId: number): Promise<void> {
  const theirs = db
    .select({ id: enquiries.id })
    .from(enquiries)
    .where(or(eq(enquiries.playerId, tenantId), eq(enquiries.clubId, tenantId)));
  await db
    .update(cardBookings)
    .set({ checkAt: clock.now() })
    .where(
      and(
        inArray(cardBookings.enquiryId, theirs),
        isNotNull(cardBookings.heldSince),
        isNotNull(cardBookings.settledAt),
      ),
    );
}
