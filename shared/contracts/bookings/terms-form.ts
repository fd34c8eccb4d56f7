import * as z from 'zod';
import { formatPence } from '../formats';
import { requiredLine } from '../fields/name';
import { PROFILE_LIMITS, SEARCH } from '../talent/talent-rules';
import { typedAmount, typedPounds } from '../talent/typed-fields';
import { BOOKING_LIMITS } from './booking-rules';
import { cancellationPolicy } from './cancellation';
import { extrasForm } from './extras-form';

const { placeLength } = BOOKING_LIMITS;

/** A fee or travel costs, as they are typed. */
export const pounds = (min: number) =>
  typedPounds({
    min,
    max: PROFILE_LIMITS.feePence,
    refuse: (typed) =>
      `"${typed}" won't do. Use an amount from ${formatPence(min)} to ${formatPence(PROFILE_LIMITS.feePence)}.`,
  });

/** A day, as a date input gives it. */
export const day = z.iso.date({
  error: ({ input }) => (input ? 'Invalid date' : 'Please choose a date'),
});

/** Terms as they are typed. The time is London's, and pounds are read into pence. */
export const termsForm = z.object({
  date: day,
  time: z.iso.time({ precision: -1, error: 'Please enter a start time, such as 19:30' }),
  hours: typedAmount({
    min: 0.25,
    max: SEARCH.maxHours,
    refuse: (typed) =>
      `"${typed}" won't do for hours. Use a number from 0.25 to ${SEARCH.maxHours}.`,
  }).pipe(z.number('Please enter the number of hours')),
  place: requiredLine('Please say where it is').max(
    placeLength,
    `The place can have at most ${placeLength} characters`,
  ),
  fee: pounds(1_00).pipe(z.number('Please enter the fee')),
  travel: pounds(0),
  ...extrasForm.shape,
  /** The policy that the sender was shown. The terms are refused if another would apply. */
  cancellation: cancellationPolicy.optional(),
});
export type TermsForm = z.output<typeof termsForm>;
