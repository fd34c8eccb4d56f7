import * as z from 'zod';
import { typedAmount } from '../talent/typed-fields';
import { BOOKING_LIMITS } from './booking-rules';
import { day } from './terms-form';
import { note } from './thread-forms';

const { noticeDays } = BOOKING_LIMITS;

/** How much notice a player needs, and how they are paid. */
export const bookingSettingsForm = z.object({
  noticeDays: typedAmount({
    min: 0,
    max: noticeDays,
    whole: true,
    refuse: (typed) => `"${typed}" won't do for notice. Use whole days, up to ${noticeDays}.`,
  }).transform((days) => days ?? 0),
  paymentInstructions: note,
});

/** Days on which a player cannot be booked. With no last day, it is the first alone. */
export const blockedPeriodForm = z
  .object({ firstDay: day, lastDay: z.union([z.literal(''), day], 'Invalid date').nullish() })
  .refine(({ firstDay, lastDay }) => !lastDay || lastDay >= firstDay, {
    path: ['lastDay'],
    error: 'The last day cannot be before the first',
  });
