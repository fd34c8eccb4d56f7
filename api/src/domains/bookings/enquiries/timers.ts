import { formatDateTime } from '@touchline/shared/contracts';
import {
  OPEN,
  SIDES,
  type Action,
  type Side,
} from '@touchline/shared/contracts/bookings/transitions';
import { eq, lte, or } from 'drizzle-orm';
import type { Context } from '../../../kernel';
import { offerConflictOf } from '../availability/offer-conflict';
import { loadParties } from '../parties';
import { enquiries, type Enquiry } from '../tables';
import { finishOf } from '../terms';
import { withEnquiry } from './locks';
import { mailVariables } from './mail-variables';
import { answerReminderMail, confirmReminderMail, startReminderMail } from './mails';
import { nextReminder } from './schedule';
import { takeAction } from './take-action';

function actionAtDeadline({ status, proposal }: Enquiry): Action {
  if (OPEN.includes(status)) return 'expire';
  return proposal ? 'dropChange' : 'complete';
}

function reminderOf(enquiry: Enquiry, now: Date) {
  const { status, turn, startsAt } = enquiry;
  if (OPEN.includes(status)) return { template: answerReminderMail, sides: turn ? [turn] : [] };
  if (now < startsAt) return { template: startReminderMail, sides: SIDES };
  return { template: confirmReminderMail, sides: now < finishOf(enquiry) ? [] : ['buyer' as Side] };
}

async function remind(context: Context, enquiry: Enquiry, dueAt: Date) {
  const { db, clock, mail } = context;
  const { names, ...parties } = await loadParties(db, enquiry);
  const { template, sides } = reminderOf(enquiry, clock.now());

  for (const side of sides) {
    const isUnacceptable =
      side === 'buyer' &&
      OPEN.includes(enquiry.status) &&
      (await offerConflictOf(db, enquiry, side))?.stopsAccepting;
    if (isUnacceptable) continue;

    const to = parties[side]?.user.email;
    const variables = {
      ...mailVariables(enquiry, side, names),
      due: formatDateTime(dueAt),
    };
    if (to) await mail.send(to, template, variables);
  }
  await db
    .update(enquiries)
    .set({ remindAt: nextReminder(context, enquiry, dueAt) })
    .where(eq(enquiries.id, enquiry.id));
}

/**
 * Fires an enquiry's timers that are due. Each is read again under the lock and cleared along with
 * its effect, so it fires once however many servers sweep.
 */
export async function fireTimers(context: Context, seen: Enquiry): Promise<void> {
  const hasPassed = (time: Date | null) => time !== null && time <= context.clock.now();
  if (!hasPassed(seen.dueAt) && !hasPassed(seen.remindAt)) return;

  await withEnquiry(context.db, seen, async (locked) => {
    let enquiry = locked;
    while (hasPassed(enquiry.dueAt)) {
      enquiry = await takeAction(context, enquiry, {
        action: actionAtDeadline(enquiry),
        by: 'site',
      });
    }
    if (enquiry.dueAt && hasPassed(enquiry.remindAt)) await remind(context, enquiry, enquiry.dueAt);
  });
}

export async function sweepEnquiries(context: Context): Promise<void> {
  const now = context.clock.now();
  const due = await context.db
    .select()
    .from(enquiries)
    .where(or(lte(enquiries.dueAt, now), lte(enquiries.remindAt, now)));

  const failures: unknown[] = [];
  for (const enquiry of due) {
    await fireTimers(context, enquiry).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw new AggregateError(failures, 'Some enquiry timers failed');
}
