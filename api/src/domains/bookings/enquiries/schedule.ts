import { DAY, HOUR } from '@touchline/shared/contracts';
import { OPEN } from '@touchline/shared/contracts/bookings/transitions';
import type { Context } from '../../../kernel';
import type { Enquiry } from '../tables';
import { finishOf } from '../terms';

type Timed = Pick<Enquiry, 'status' | 'startsAt' | 'endsAt' | 'deliverBy' | 'proposal'>;

/** When the site next moves an enquiry on by itself, counting silence from now. */
function deadlineOf({ clock, settings }: Context, enquiry: Timed) {
  const { status, startsAt, proposal } = enquiry;
  const byTheStart = (instant: number) => new Date(Math.min(instant, startsAt.getTime()));

  if (OPEN.includes(status))
    return byTheStart(clock.after(settings.ENQUIRY_SILENCE_DAYS * DAY).getTime());
  if (status !== 'Booked') return null;
  if (proposal) return byTheStart(Date.parse(proposal.startsAt));
  return new Date(finishOf(enquiry).getTime() + settings.BOOKING_CONFIRMATION_DAYS * DAY);
}

/** Reminders go before an offer expires, before a booking starts, and when all of it is due. */
export function nextReminder({ clock, settings }: Context, enquiry: Timed, dueAt: Date | null) {
  if (!dueAt) return null;
  const before = (instant: Date) =>
    new Date(instant.getTime() - settings.BOOKING_REMINDER_HOURS * HOUR);
  const times =
    enquiry.status === 'Booked' ? [before(enquiry.startsAt), finishOf(enquiry)] : [before(dueAt)];
  return times.find((time) => time > clock.now()) ?? null;
}

/** The timer columns of an enquiry on which something has just happened. */
export function scheduleOf(context: Context, enquiry: Timed) {
  const dueAt = deadlineOf(context, enquiry);
  return { dueAt, remindAt: nextReminder(context, enquiry, dueAt) };
}
