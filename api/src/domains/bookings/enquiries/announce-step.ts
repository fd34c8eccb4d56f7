import { formatEventDay } from '@touchline/shared/contracts';
import {
  describeEvent,
  type EventDetail,
  type EventKind,
} from '@touchline/shared/contracts/bookings/describe-event';
import { describeOutcome } from '@touchline/shared/contracts/bookings/describe-owed';
import type { Terms } from '@touchline/shared/contracts/bookings/enquiry';
import { SIDES, type Actor, type Side } from '@touchline/shared/contracts/bookings/transitions';
import * as paths from '@touchline/shared/contracts/paths';
import { formatPrice } from '@touchline/shared/contracts/talent/describe-figures';
import type { Context } from '../../../kernel';
import { notify } from '../../notifications';
import { bookingFile } from '../calendar/booking-file';
import { loadParties } from '../parties';
import type { Enquiry } from '../tables';
import { termsOf } from '../terms';
import { mailVariables } from './mail-variables';
import { stepMail } from './mails';

/** Something that happens in a thread. */
export interface Step {
  kind: EventKind;
  detail?: EventDetail;
  by: Actor;
  authorId?: number;
  text?: string | null;
  terms?: Terms;
}

type Deed = EventKind | EventDetail;

/** The steps that add, move or cancel a booking. Both sides get these, with the calendar file. */
const CALENDAR_STEPS: Deed[] = ['accept', 'acceptChange', 'cancel', 'settleCancelled'];
/** The steps of which the side that took them gets a copy. */
const WITH_RECEIPT: Deed[] = [...CALENDAR_STEPS, 'send', 'offer', 'dispute'];

const NEXT: Partial<Record<Deed, string>> = {
  accept: "It's booked. You can now see each other's contact details, and add the venue's address.",
  dispute: 'Support will read the thread and settle it.',
  decline: 'The enquiry suggests similar players.',
  close: 'The buyer has booked someone else this time. Thank you for your interest.',
};

/** Whether a step is news to a side. A buyer who has filled a brief knows that the rest will close. */
export const isNewsTo = (side: Side, { by, kind }: Step) =>
  side !== by && !(side === 'buyer' && kind === 'close');

function whatIsOwed(booking: Enquiry): string {
  const { owed, status, vatPercent, isPaidByCard } = booking;
  const outcome = owed && describeOutcome(owed, booking, vatPercent);
  if (status !== 'Completed') return outcome ?? '';
  if (outcome) return `${outcome} You can now leave a review.`;
  return `${isPaidByCard ? 'The fee now goes to the player' : 'The fee is now due'}, and you can leave a review.`;
}

function whatNext(before: Enquiry, after: Enquiry, { terms, kind }: Step, side: Side): string {
  if (terms && after.turn === side) return 'It is your turn to answer.';
  return after.owed && !before.owed ? whatIsOwed(after) : (NEXT[kind] ?? '');
}

/** An offer in one line, or else what was written. */
function gistOf({ topic }: Enquiry, { terms, text }: Step): string {
  if (!terms) return text ?? topic;
  return `${formatPrice(terms.feePence, terms)} for ${topic}, ${formatEventDay(terms.startsAt)}, ${terms.place}`;
}

/** Tells those who should hear of a step. Its mails always go, whatever the preferences. */
export async function announceStep(context: Context, before: Enquiry, after: Enquiry, step: Step) {
  const { db, mail } = context;
  const { names, ...parties } = await loadParties(db, after);
  const deed = step.detail ?? step.kind;
  const hasCalendarFile = CALENDAR_STEPS.includes(deed) || after.venue !== before.venue;

  for (const side of SIDES) {
    const user = parties[side]?.user;
    if (!user || !(isNewsTo(side, step) || WITH_RECEIPT.includes(deed))) continue;

    const variables = {
      ...mailVariables(after, side, names, { terms: step.terms, earlier: termsOf(before) }),
      step: describeEvent(deed, step.by, { ...names, [side]: 'You' }),
      text: step.text ?? '',
      next: whatNext(before, after, step, side),
    };
    const attachments = hasCalendarFile
      ? [await bookingFile(context, after, variables.other)]
      : undefined;
    await mail.send(user.email, stepMail, variables, { attachments });
    if (!isNewsTo(side, step)) continue;
    await notify(context, [user.id], {
      title: variables.step,
      body: gistOf(after, step),
      path: paths.enquiry(after.guid),
      tag: after.guid,
    });
  }
}
