import * as z from 'zod';
import { typedText } from '../talent/typed-fields';
import { BOOKING_LIMITS } from './booking-rules';

const { textLength, stars } = BOOKING_LIMITS;
const NO_RATING = `Please choose from 1 to ${stars} stars`;

/** Words that may be left out. */
export const note = typedText(textLength, 'The text');

/** Words that must be given, with the message shown when they are not. */
export const requiredText = (message: string) => note.pipe(z.string(message));

/** What is said of a cancellation or a problem that comes with no reason. */
export const NO_REASON = 'Please give a reason';

/** A message in a thread. */
export const messageForm = z.object({ text: requiredText('Please write a message') });

/** One side's review of the other. */
export const reviewForm = z.object({
  rating: z.int(NO_RATING).min(1, NO_RATING).max(stars, NO_RATING),
  text: note,
});
