import { desc, eq, or, sql } from 'drizzle-orm';
import type { Database } from '../../kernel';
import { referenceOf } from '../bookings';
import { enquiries } from '../bookings/tables';
import { balanceOf, heldFor } from './money/balance';
import { selectCardBookings } from './money/card-booking';
import { cardMovements, type Movement } from './tables';

/** What is held for a player or club, and what it has been sent, for each booking. Latest first. */
export async function payeeMoney(db: Database, tenantId: number) {
  const rows = await selectCardBookings(db)
    .where(or(eq(enquiries.playerId, tenantId), eq(enquiries.clubId, tenantId)))
    .orderBy(desc(enquiries.startsAt));
  const ids = sql.param(rows.map(({ enquiry }) => enquiry.id));
  const all = await db
    .select()
    .from(cardMovements)
    .where(sql`${cardMovements.enquiryId} = any(${ids})`)
    .orderBy(cardMovements.id);
  const byBooking = new Map(rows.map(({ enquiry }) => [enquiry.id, [] as Movement[]]));
  for (const movement of all) byBooking.get(movement.enquiryId)?.push(movement);

  return rows
    .map(({ enquiry: { id, guid, topic, startsAt, playerId }, booking }) => {
      const payee = playerId === tenantId ? 'player' : 'club';
      const movements = byBooking.get(id) ?? [];
      const transfer = movements.findLast(
        (each) => each.kind === 'transfer' && each.payee === payee,
      );
      return {
        guid,
        reference: referenceOf(id),
        topic,
        startsAt,
        heldPence: heldFor(booking, movements)[payee],
        paidPence: balanceOf(movements)[payee],
        paidAt: transfer?.createdAt ?? null,
        isSettled: booking.settledAt !== null,
      };
    })
    .filter(({ heldPence, paidAt }) => heldPence > 0 || paidAt);
}
