import type { Side } from '@touchline/shared/contracts/bookings/transitions';
import { and, eq, isNull, lte, or } from 'drizzle-orm';
import { enquiries, type Enquiry } from '../tables';
import { finishOf } from '../terms';

/** The side that has an offer to answer, or a finished booking to confirm. */
export const waitingFor = (enquiry: Enquiry, now: Date): Side | null =>
  enquiry.turn ?? (enquiry.status === 'Booked' && finishOf(enquiry) <= now ? 'buyer' : null);

/** The same as a condition on `enquiries`: it waits for this organisation. */
export const isWaitingFor = (tenantId: number, now: Date) =>
  or(
    and(eq(enquiries.playerId, tenantId), eq(enquiries.turn, 'player')),
    and(
      eq(enquiries.buyerId, tenantId),
      or(
        eq(enquiries.turn, 'buyer'),
        and(
          eq(enquiries.status, 'Booked'),
          lte(enquiries.endsAt, now),
          or(isNull(enquiries.deliverBy), lte(enquiries.deliverBy, now)),
        ),
      ),
    ),
  );
