import {
  describeEvent,
  type EventDetail,
  type EventKind,
} from '@touchline/shared/contracts/bookings/describe-event';
import { termsAsText } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Terms } from '@touchline/shared/contracts/bookings/enquiry';
import {
  otherSide,
  SIDES,
  type Actor,
  type Side,
} from '@touchline/shared/contracts/bookings/transitions';
import type { Context } from '../../../kernel';
import { bookingFile } from '../calendar/booking-file';
import { loadParties } from '../parties';
import type { Enquiry } from '../tables';
import { termsOf } from '../terms';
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

/** The steps that add, move or cancel a booking. Both sides get these, with the calendar file. */
const CALENDAR_STEPS: EventKind[] = ['accept', 'acceptChange', 'cancel', 'settleCancelled'];
/** The steps of which the side that took them gets a copy. */
const WITH_RECEIPT: (EventKind | EventDetail)[] = [...CALENDAR_STEPS, 'send', 'offer', 'dispute'];

/** What every mail about an enquiry tells one side. */
export function mailVariables(enquiry: Enquiry, other: string, terms = termsOf(enquiry)) {
  // A host's own wording names four lines, so the last of them carries any more.
  const all = termsAsText(terms);
  const lines = [...all.slice(0, 3), all.slice(3).join('\n\n')];
  return { guid: enquiry.guid, topic: enquiry.topic, other, terms: lines };
}

function whatNext({ status, turn }: Enquiry, { terms, kind }: Step, side: Side): string {
  if (terms && turn === side) return 'It is your turn to answer.';
  if (kind === 'accept') return "It's booked. You can now see each other's contact details.";
  if (kind === 'dispute') return 'Support will read the thread and settle it.';
  if (kind === 'decline') return 'The enquiry suggests similar players.';
  const isJustCompleted =
    status === 'Completed' && (kind === 'complete' || kind === 'settleCompleted');
  return isJustCompleted ? 'The fee is now due, and you can leave a review.' : '';
}

/** Mails a step to those who should hear of it. These mails always go, whatever the preferences. */
export async function notify(context: Context, enquiry: Enquiry, step: Step) {
  const { db, mail } = context;
  const { names, ...parties } = await loadParties(db, enquiry);

  for (const side of SIDES) {
    const to = parties[side]?.user.email;
    if (!to || (side === step.by && !WITH_RECEIPT.includes(step.detail ?? step.kind))) continue;

    const other = names[otherSide(side)];
    const variables = {
      ...mailVariables(enquiry, other, step.terms),
      step: describeEvent(step.detail ?? step.kind, step.by, { ...names, [side]: 'You' }),
      text: step.text ?? '',
      next: whatNext(enquiry, step, side),
    };
    const attachments = CALENDAR_STEPS.includes(step.kind)
      ? [await bookingFile(context, enquiry, other)]
      : undefined;
    await mail.send(to, stepMail, variables, { attachments });
  }
}
