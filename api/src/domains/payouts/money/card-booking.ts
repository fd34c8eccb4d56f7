import { and, asc, eq, isNull } from 'drizzle-orm';
import { only, type Database } from '../../../kernel';
import { withEnquiry } from '../../bookings';
import { enquiries, type Enquiry } from '../../bookings/tables';
import { cardBookings, cardMovements, paymentProblems, type CardBooking } from '../tables';

/** Everything that is recorded about a booking's money. */
export async function loadMoney(db: Database, enquiry: Enquiry) {
  const { id } = enquiry;
  return {
    enquiry,
    booking: only(await db.select().from(cardBookings).where(eq(cardBookings.enquiryId, id))),
    movements: await db
      .select()
      .from(cardMovements)
      .where(eq(cardMovements.enquiryId, id))
      .orderBy(asc(cardMovements.id)),
    problems: await db
      .select()
      .from(paymentProblems)
      .where(and(eq(paymentProblems.enquiryId, id), isNull(paymentProblems.closedAt))),
  };
}
export type Money = Awaited<ReturnType<typeof loadMoney>>;

/** Runs work on a booking's money under the booking's own lock, so that its terms cannot change. */
export const withMoney = <Result>(
  db: Database,
  enquiry: Enquiry,
  work: (money: Money) => Promise<Result>,
) => withEnquiry(db, enquiry, async (locked) => work(await loadMoney(db, locked)));

/** While a bank or a host looks into a booking, none of its money moves. */
export const isFrozen = ({ problems }: Money) =>
  problems.some(({ kind }) => kind === 'chargeback' || kind === 'difference');

export const selectCardBookings = (db: Database) =>
  db
    .select({ enquiry: enquiries, booking: cardBookings })
    .from(cardBookings)
    .innerJoin(enquiries, eq(enquiries.id, cardBookings.enquiryId));

export const updateCardBooking = (db: Database, id: number, changes: Partial<CardBooking>) =>
  db.update(cardBookings).set(changes).where(eq(cardBookings.enquiryId, id));
