import { OPEN, SIDES, type Status } from '@touchline/shared/contracts/bookings/transitions';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { Refusal, type Context } from '../../kernel';
import type { Tenant, User } from '../identity';
import { withEnquiry } from './enquiries/locks';
import { takeAction } from './enquiries/take-action';
import { isPartyTo, PARTY_COLUMN, PHONE_COLUMN, sideOf } from './parties';
import { enquiries, enquiryEvents as events, reviews } from './tables';

const UNSETTLED: Status[] = ['Booked', 'Disputed'];

async function refuseIfUnfinished({ db, clock }: Context, tenantId: number) {
  const bookings = await db
    .select()
    .from(enquiries)
    .where(and(isPartyTo(tenantId), inArray(enquiries.status, UNSETTLED)));
  const disputed = bookings.filter(({ status }) => status === 'Disputed').length;
  const upcoming = bookings.filter(
    ({ status, endsAt }) => status === 'Booked' && endsAt > clock.now(),
  ).length;
  const unconfirmed = bookings.length - disputed - upcoming;

  const reasons = [
    upcoming > 0 &&
      `${countOf(upcoming, 'upcoming booking')}, which must be cancelled first, or finish if under way`,
    unconfirmed > 0 && `${countOf(unconfirmed, 'booking')} that the buyer has yet to confirm`,
    disputed > 0 && `${countOf(disputed, 'disputed booking')}, which support must settle first`,
  ].flatMap((reason) => (reason ? `This account has ${reason}.` : []));
  if (reasons.length > 0) throw new Refusal('conflict', ...reasons);
}

/** Ends an organisation's open enquiries and erases its words. The terms and the ledger stay. */
export async function closeEnquiriesOf(context: Context, { id }: Tenant): Promise<void> {
  const { db } = context;

  // First, so that one which is accepted at this moment is counted below.
  const open = await db
    .select()
    .from(enquiries)
    .where(and(isPartyTo(id), inArray(enquiries.status, OPEN)))
    .orderBy(enquiries.briefId);
  for (const seen of open) {
    await withEnquiry(db, seen, async (enquiry) => {
      if (!OPEN.includes(enquiry.status)) return;
      const by = sideOf(enquiry, id);
      await takeAction(context, enquiry, { action: by === 'buyer' ? 'withdraw' : 'decline', by });
    });
  }

  await refuseIfUnfinished(context, id);

  for (const side of SIDES) {
    const isOwn = eq(enquiries[PARTY_COLUMN[side]], id);
    await db
      .update(enquiries)
      .set({ venue: null, [PHONE_COLUMN[side]]: null })
      .where(isOwn);
    const own = db.select({ id: enquiries.id }).from(enquiries).where(isOwn);
    for (const table of [events, reviews]) {
      await db
        .update(table)
        .set({ text: null, authorId: null })
        .where(and(inArray(table.enquiryId, own), eq(table.by, side)));
    }
  }
  // That the work was done stays, but its links would say who did it.
  await db
    .update(enquiries)
    .set({
      deliveries: sql`(select jsonb_agg(done || '{"links": []}') from jsonb_array_elements(${enquiries.deliveries}) done)`,
    })
    .where(eq(enquiries.playerId, id));
  // A share that has not been earned yet would have nobody to go to.
  await db
    .update(enquiries)
    .set({ clubOption: null })
    .where(and(eq(enquiries.clubId, id), inArray(enquiries.status, UNSETTLED)));
}

/** A colleague's messages and reviews lose their words. The briefs and reasons are the organisation's. */
export async function eraseWordsOf({ db }: Context, { id }: User): Promise<void> {
  await db
    .update(events)
    .set({ text: null })
    .where(and(eq(events.authorId, id), eq(events.kind, 'message')));
  await db.update(reviews).set({ text: null }).where(eq(reviews.authorId, id));
}
