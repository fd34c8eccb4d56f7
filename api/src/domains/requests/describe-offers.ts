import { OPEN } from '@touchline/shared/contracts/bookings/transitions';
import { and, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../kernel';
import { termsOf } from '../bookings';
import { enquiryEvents as events, type Enquiry } from '../bookings/tables';
import { loadAthletes } from '../talent';
import { milesTo } from './matching';
import type { StoredRequest } from './tables';

/** An enquiry, as an offer on a request. */
export function summariseOffer(enquiry: Enquiry) {
  const { guid, status, version, turn, dueAt, updatedAt } = enquiry;
  const waiting = OPEN.includes(status)
    ? { waitingFor: turn, dueAt }
    : { waitingFor: null, dueAt: null };
  return { guid, status, version, updatedAt, ...waiting, terms: termsOf(enquiry) };
}

/** Offers on one request, each with its player, their distance and what they wrote with it. */
export async function describeOffers(context: Context, { area }: StoredRequest, offers: Enquiry[]) {
  const { db } = context;
  const players = await loadAthletes(
    context,
    offers.flatMap(({ playerId }) => playerId ?? []),
  );
  const ids = offers.map(({ id }) => id);
  const notes = await db
    .select({ enquiryId: events.enquiryId, text: events.text })
    .from(events)
    .where(and(inArray(events.enquiryId, ids), eq(events.detail, 'offer')));

  return Promise.all(
    offers.map(async (enquiry) => {
      const player = players.find(({ id }) => id === enquiry.playerId) ?? null;
      const miles = await milesTo(db, player?.location ?? null, [area]);
      const note = notes.find(({ enquiryId }) => enquiryId === enquiry.id)?.text ?? null;
      return { ...summariseOffer(enquiry), enquiry, player, note, miles: miles.get(area) ?? null };
    }),
  );
}
