import { and, eq, gt } from 'drizzle-orm';
import { onePage, route } from '../../../kernel';
import { clubOf } from '../../clubs';
import { nameOf } from '../parties';
import { enquiries } from '../tables';

/** The bookings that a club will earn from, with no more about each than its calendar feed shows. */
export const squadBookings = route('GET /clubs/getComingBookings', {
  access: 'signed-in',
  async handle({ input, caller }, { db, clock }) {
    const { id, topic, startsAt, endsAt } = enquiries;
    const isComing = and(
      eq(enquiries.clubId, clubOf(caller).id),
      eq(enquiries.status, 'Booked'),
      gt(endsAt, clock.now()),
    );
    const coming = db
      .select({ id, topic, startsAt, endsAt, player: nameOf(enquiries.playerId) })
      .from(enquiries)
      .where(isComing)
      .orderBy(startsAt, id);
    return {
      list: await onePage(coming.$dynamic(), input),
      totalCount: await db.$count(enquiries, isComing),
    };
  },
});
