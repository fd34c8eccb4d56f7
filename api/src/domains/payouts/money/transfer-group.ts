import { eq } from 'drizzle-orm';
import * as z from 'zod';
import type { Database } from '../../../kernel';
import { enquiries, type Enquiry } from '../../bookings/tables';
import { selectCardBookings } from './card-booking';

const PREFIX = 'booking_';

/** Ties a booking's charges and transfers together at Stripe. */
export const transferGroupOf = ({ guid }: Pick<Enquiry, 'guid'>) => PREFIX + guid;

export const isBookingGroup = (group: string | null) => Boolean(group?.startsWith(PREFIX));

export async function bookingOfGroup(db: Database, group: string | null) {
  const guid = z.guid().safeParse(isBookingGroup(group) && group?.slice(PREFIX.length)).data;
  if (!guid) return undefined;
  const [row] = await selectCardBookings(db).where(eq(enquiries.guid, guid));
  return row?.enquiry;
}
