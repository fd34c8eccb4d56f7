import * as z from 'zod';
import { singleLine } from '../fields/name';
import { listEntry } from '../reference-lists/entries';

/** The Product Categories form. */
export const bookingType = listEntry.extend({
  description: singleLine().default(''),
  /** Done from anywhere, so searches ignore distance. */
  isRemote: z.boolean().default(false),
});
