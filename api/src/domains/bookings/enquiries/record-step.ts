import { eq } from 'drizzle-orm';
import { only, type Context } from '../../../kernel';
import { enquiries, enquiryEvents, type Enquiry } from '../tables';
import { announceStep, isNewsTo, type Step } from './announce-step';
import { scheduleOf } from './schedule';

/** Adds a step to a locked enquiry's thread, with the changes that it makes, its timers and its mail. */
export async function recordStep(
  context: Context,
  enquiry: Enquiry,
  step: Step,
  changes: Partial<Omit<Enquiry, 'id'>> = {},
): Promise<Enquiry> {
  const { db, clock } = context;
  const now = clock.now();

  await db.insert(enquiryEvents).values({ ...step, enquiryId: enquiry.id, createdAt: now });
  const changed = only(
    await db
      .update(enquiries)
      .set({
        ...changes,
        ...scheduleOf(context, { ...enquiry, ...changes }),
        buyerUnread: enquiry.buyerUnread + Number(isNewsTo('buyer', step)),
        playerUnread: enquiry.playerUnread + Number(isNewsTo('player', step)),
        updatedAt: now,
      })
      .where(eq(enquiries.id, enquiry.id))
      .returning(),
  );
  await announceStep(context, enquiry, changed, step);
  return changed;
}
