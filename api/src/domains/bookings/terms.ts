import { DAY, formatDate, HOUR, MINUTE } from '@touchline/shared/contracts';
import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import type { CancellationPolicy } from '@touchline/shared/contracts/bookings/cancellation';
import { describePolicy } from '@touchline/shared/contracts/bookings/describe-extras';
import type { Terms } from '@touchline/shared/contracts/bookings/enquiry';
import type { Deliverable } from '@touchline/shared/contracts/bookings/extras';
import { readExtras } from '@touchline/shared/contracts/bookings/extras-form';
import { addDays, fromLondon, inLondon } from '@touchline/shared/contracts/bookings/london-time';
import type { TermsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { Refusal, type Clock, type Context, type Settings } from '../../kernel';
import type { Enquiry } from './tables';

const { daysAhead } = BOOKING_LIMITS;
const invalid = (message: string) => new Refusal('invalid', message);

/** The cancellation policy that new enquiries get. */
export const sitePolicy = (settings: Settings): CancellationPolicy => ({
  freeDays: settings.FREE_CANCELLATION_DAYS,
  lateFeePercent: settings.LATE_CANCELLATION_PERCENT,
});

function readPeriod(clock: Clock, { date, time, hours }: TermsForm) {
  const start = fromLondon(date, time);
  if (!start) {
    throw invalid(
      `There is no ${time} on ${formatDate(date)} in UK time, as the clocks go forward.`,
    );
  }
  if (start <= clock.now()) throw invalid('That date and time have already passed.');
  if (start > clock.after(daysAhead * DAY)) {
    throw invalid(`A booking can be at most ${daysAhead} days ahead.`);
  }
  const length = Math.round((hours * HOUR) / MINUTE) * MINUTE;
  return {
    startsAt: start.toISOString(),
    endsAt: new Date(start.getTime() + length).toISOString(),
  };
}

/** Refuses a deliverable that is due too late, or in the past unless it was `earlier` too. */
export function checkDueDates(
  clock: Clock,
  listed: Deliverable[] = [],
  earlier: Deliverable[] = [],
) {
  const today = inLondon(clock.now()).date;
  for (const { what, dueDate } of listed) {
    if (!dueDate || earlier.some((was) => was.what === what && was.dueDate === dueDate)) continue;
    if (dueDate < today) throw invalid(`"${what}" is due on a day that has already passed.`);
    if (dueDate > addDays(today, daysAhead)) {
      throw invalid(`"${what}" can be due at most ${daysAhead} days ahead.`);
    }
  }
}

/**
 * Typed terms as instants and pence, or a refusal if they cannot come about. In answer to an
 * enquiry they keep its policy, even none, and whichever extras they leave out.
 */
export function readTerms(
  { clock, settings }: Context,
  typed: TermsForm,
  answering?: Enquiry,
): Terms {
  const period = readPeriod(clock, typed);
  const earlier = answering && (answering.proposal ?? termsOf(answering));
  const extras = readExtras(typed, earlier);
  checkDueDates(clock, extras.deliverables, earlier?.deliverables);

  const cancellation = answering ? (answering.cancellation ?? undefined) : sitePolicy(settings);
  if (typed.cancellation && describePolicy(typed.cancellation) !== describePolicy(cancellation)) {
    throw new Refusal('conflict', 'The cancellation policy has changed. Please read it again.');
  }
  const { place, fee, travel } = typed;
  return { ...period, place, feePence: fee, travelPence: travel ?? 0, ...extras, cancellation };
}

/** An enquiry's latest offer, or once it is booked what was agreed. */
export const termsOf = (enquiry: Enquiry): Terms => ({
  startsAt: enquiry.startsAt.toISOString(),
  endsAt: enquiry.endsAt.toISOString(),
  place: enquiry.place,
  feePence: enquiry.feePence,
  travelPence: enquiry.travelPence,
  vatPercent: enquiry.vatPercent || undefined,
  deliverables: enquiry.deliverables ?? undefined,
  usage: enquiry.usage ?? undefined,
  cancellation: enquiry.cancellation ?? undefined,
});

/** Whether these terms are for another time than the enquiry's own. */
export const isMoved = (terms: Terms, { startsAt, endsAt }: Enquiry) =>
  terms.startsAt !== startsAt.toISOString() || terms.endsAt !== endsAt.toISOString();

function deliverBy({ deliverables = [] }: Terms) {
  const lastDay = deliverables
    .flatMap(({ dueDate }) => dueDate ?? [])
    .sort()
    .at(-1);
  return lastDay ? (fromLondon(addDays(lastDay, 1), '00:00') ?? null) : null;
}

export const columnsOf = (terms: Terms) => ({
  ...terms,
  startsAt: new Date(terms.startsAt),
  endsAt: new Date(terms.endsAt),
  vatPercent: terms.vatPercent ?? 0,
  deliverables: terms.deliverables ?? null,
  usage: terms.usage ?? null,
  cancellation: terms.cancellation ?? null,
  deliverBy: deliverBy(terms),
});

/** When the booking has ended, and its last deliverable has fallen due. */
export const finishOf = ({ endsAt, deliverBy }: Pick<Enquiry, 'endsAt' | 'deliverBy'>) =>
  deliverBy && deliverBy > endsAt ? deliverBy : endsAt;

/** The number that an invoice and a statement know a booking by. */
export const referenceOf = (id: number) => `B${String(id).padStart(6, '0')}`;
