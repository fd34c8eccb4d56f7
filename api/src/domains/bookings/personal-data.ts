import { eq, inArray, or } from 'drizzle-orm';
import type { Context } from '../../kernel';
import { ownedTenantIds, type User } from '../identity';
import { nameOf } from './parties';
import {
  blockedPeriods,
  bookingSettings,
  enquiries,
  enquiryEvents,
  ledger,
  reviews,
} from './tables';
import { referenceOf, termsOf } from './terms';

/** The enquiries of a person's own organisations, and what they wrote on behalf of any. */
export async function bookingsPersonalData({ db }: Context, user: User) {
  const owned = await ownedTenantIds(db, user);
  const isTheirs = or(inArray(enquiries.buyerId, owned), inArray(enquiries.playerId, owned));
  const guid = enquiries.guid;

  const rows = await db
    .select({
      enquiry: enquiries,
      buyer: nameOf(enquiries.buyerId),
      player: nameOf(enquiries.playerId),
    })
    .from(enquiries)
    .where(isTheirs)
    .orderBy(enquiries.id);
  const { kind, by, text, terms, createdAt } = enquiryEvents;

  return {
    'bookings.json': rows.map(({ enquiry, ...names }) => ({
      guid: enquiry.guid,
      reference: referenceOf(enquiry.id),
      topic: enquiry.topic,
      status: enquiry.status,
      ...names,
      ...termsOf(enquiry),
      owed: enquiry.owed,
      deliveries: enquiry.deliveries,
      venue: enquiry.venue,
      phoneForTheDay: owned.some((id) => id === enquiry.buyerId)
        ? enquiry.buyerPhone
        : enquiry.playerPhone,
    })),
    'booking-messages.json': await db
      .select({ guid, kind, by, text, terms, createdAt })
      .from(enquiryEvents)
      .innerJoin(enquiries, eq(enquiries.id, enquiryEvents.enquiryId))
      .where(or(isTheirs, eq(enquiryEvents.authorId, user.id)))
      .orderBy(enquiryEvents.id),
    'earnings.json': await db
      .select({ guid, kind: ledger.kind, pence: ledger.pence, createdAt: ledger.createdAt })
      .from(ledger)
      .innerJoin(enquiries, eq(enquiries.id, ledger.enquiryId))
      .where(inArray(enquiries.playerId, owned)),
    'reviews.json': await db
      .select({
        by: reviews.by,
        rating: reviews.rating,
        text: reviews.text,
        createdAt: reviews.createdAt,
      })
      .from(reviews)
      .where(or(eq(reviews.authorId, user.id), inArray(reviews.subjectId, owned))),
    'availability.json': {
      settings: await db
        .select()
        .from(bookingSettings)
        .where(inArray(bookingSettings.tenantId, owned)),
      blocked: await db
        .select()
        .from(blockedPeriods)
        .where(inArray(blockedPeriods.tenantId, owned)),
    },
  };
}
