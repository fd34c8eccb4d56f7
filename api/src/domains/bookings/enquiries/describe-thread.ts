import {
  actionsFor,
  AGREED,
  OPEN,
  TRANSITIONS,
  type Actor,
  type Side,
} from '@touchline/shared/contracts/bookings/transitions';
import { and, eq, gt } from 'drizzle-orm';
import type { Context, Database } from '../../../kernel';
import { linkOf } from '../../clubs';
import { fullName } from '../../identity';
import { tenants } from '../../identity/tables';
import { findAthlete } from '../../talent';
import { offerConflictOf } from '../availability/offer-conflict';
import { describePayment } from '../earnings/describe-payment';
import { DELETED_NAME, loadParties, UNREAD_COLUMN, type Party } from '../parties';
import { ratingsOf } from '../reviews/ratings';
import { enquiryEvents, reviews, type Enquiry } from '../tables';
import { referenceOf, termsOf } from '../terms';
import { describeBuyer } from './describe-buyer';
import { cancellationFee, owedOf } from './settlement';
import { waitingFor } from './waiting';

function contactOf({ user, tenant }: NonNullable<Party>) {
  const { companyNumber, vatNumber, contactPhone } = tenant;
  return {
    name: fullName(user),
    email: user.email,
    phone: user.phone ?? contactPhone,
    companyNumber,
    vatNumber,
  };
}

/** The share that was agreed, or until then the one that agreeing now would give. */
async function clubOf(db: Database, { status, playerId, clubId, clubOption }: Enquiry) {
  if (OPEN.includes(status) && playerId) {
    const link = await linkOf(db, playerId);
    return link ? { name: link.club.name, option: link.option } : null;
  }
  if (!clubOption) return null;
  const [club] = clubId ? await db.select().from(tenants).where(eq(tenants.id, clubId)) : [];
  return { name: club?.name ?? DELETED_NAME, option: clubOption };
}

async function reviewsOf(db: Database, { id }: Enquiry) {
  const rows = await db.select().from(reviews).where(eq(reviews.enquiryId, id)).orderBy(reviews.id);
  return rows.map((review) =>
    review.isRemoved
      ? { ...review, text: 'Support removed this review, so it does not count.' }
      : review,
  );
}

export async function describeThread(
  context: Context,
  enquiry: Enquiry,
  reader: Exclude<Actor, 'site'>,
  afterEventId = 0,
) {
  const { db, clock } = context;
  const { buyer, player } = await loadParties(db, enquiry);
  const athlete = player?.user.handle ? await findAthlete(context, player.user.handle) : undefined;
  const { venue, buyerPhone, playerPhone } = enquiry;
  const isAgreed = AGREED.includes(enquiry.status);
  const conflict = await offerConflictOf(db, enquiry, reader);
  const { vatWarning, ...money } = await describePayment(context, enquiry, reader);

  const describeParty = async (party: Party, ratedBy: Side) => ({
    name: party?.name ?? DELETED_NAME,
    isDeleted: !party,
    rating:
      (party && (await ratingsOf(db, [party.tenant.id], ratedBy)).get(party.tenant.id)) ?? null,
    contact: party && isAgreed ? contactOf(party) : null,
  });

  return {
    ...enquiry,
    reader,
    reference: referenceOf(enquiry.id),
    terms: termsOf(enquiry),
    actions: actionsFor(reader, enquiry, clock.now()).filter(
      (action) => !conflict?.stopsAccepting || TRANSITIONS[action].terms !== 'accepts',
    ),
    owed: owedOf(enquiry),
    cancellationFeePence:
      enquiry.status === 'Booked' ? cancellationFee(enquiry, reader, clock.now()) : undefined,
    warning: conflict?.message ?? vatWarning,
    waitingFor: waitingFor(enquiry, clock.now()),
    unread: reader === 'host' ? 0 : enquiry[UNREAD_COLUMN[reader]],
    deliveries: enquiry.deliveries ?? undefined,
    day: isAgreed ? { venue, buyerPhone, playerPhone } : undefined,
    buyer: {
      ...(await describeParty(buyer, 'player')),
      background:
        buyer && OPEN.includes(enquiry.status) ? await describeBuyer(db, buyer) : undefined,
    },
    player: {
      ...(await describeParty(player, 'buyer')),
      handle: athlete?.isPublic ? athlete.handle : null,
      sport: athlete?.sport?.slug ?? null,
      town: athlete?.town ?? null,
    },
    club: reader === 'buyer' ? null : await clubOf(db, enquiry),
    ...money,
    reviews: await reviewsOf(db, enquiry),
    events: await db
      .select()
      .from(enquiryEvents)
      .where(and(eq(enquiryEvents.enquiryId, enquiry.id), gt(enquiryEvents.id, afterEventId)))
      .orderBy(enquiryEvents.id),
  };
}
