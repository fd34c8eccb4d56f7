import { formatPence } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { and, eq, gt, lte } from 'drizzle-orm';
import type { Caller, Context } from '../../kernel';
import { nameOf } from '../bookings';
import { enquiries } from '../bookings/tables';
import type { DashboardPart } from '../identity';
import { paidPence } from './money/balance';
import { cardBookings } from './tables';

const MOST_TASKS = 3;

/** The payments that a buyer has owed for longest. */
export async function paymentsDue(
  { db, clock }: Context,
  { tenant }: Caller,
): Promise<DashboardPart> {
  const { pricePence, dueAt } = cardBookings;
  const due = await db
    .select({
      guid: enquiries.guid,
      topic: enquiries.topic,
      player: nameOf(enquiries.playerId),
      pricePence,
      paidPence,
    })
    .from(cardBookings)
    .innerJoin(enquiries, eq(enquiries.id, cardBookings.enquiryId))
    .where(
      and(eq(enquiries.buyerId, tenant.id), lte(dueAt, clock.now()), gt(pricePence, paidPence)),
    )
    .orderBy(dueAt)
    .limit(MOST_TASKS);

  return {
    tasks: due.map((booking) => ({
      id: `card-payment-${booking.guid}`,
      title: `${formatPence(booking.pricePence - booking.paidPence)} is due`,
      description: `${booking.topic} with ${booking.player} is paid for by card.`,
      path: paths.enquiry(booking.guid),
      action: 'Open Booking',
      order: 11,
    })),
  };
}
