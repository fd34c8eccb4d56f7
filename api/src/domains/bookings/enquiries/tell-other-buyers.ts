import type { Terms } from '@touchline/shared/contracts/bookings/enquiry';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Context } from '../../../kernel';
import { loadParties } from '../parties';
import { enquiries, type Enquiry } from '../tables';
import { termsOf } from '../terms';
import { mailVariables } from './mail-variables';
import { timeTakenMail } from './mails';

const overlaps = (terms: Terms, { startsAt, endsAt }: Enquiry) =>
  new Date(terms.startsAt) < endsAt && new Date(terms.endsAt) > startsAt;

/** Mails each buyer whose offer is for the time that a booking has just taken. It stays open, for another time. */
export async function tellOtherBuyers({ db, mail }: Context, before: Enquiry, booking: Enquiry) {
  const waiting = await db
    .select()
    .from(enquiries)
    .where(and(eq(enquiries.playerId, booking.playerId ?? 0), isNotNull(enquiries.turn)));

  for (const enquiry of waiting) {
    const terms = enquiry.proposal ?? termsOf(enquiry);
    const wasTold = before.status === 'Booked' && overlaps(terms, before);
    if (wasTold || !overlaps(terms, booking)) continue;

    const { buyer, names } = await loadParties(db, enquiry);
    if (!buyer) continue;
    await mail.send(
      buyer.user.email,
      timeTakenMail,
      mailVariables(enquiry, 'buyer', names, { terms }),
    );
  }
}
