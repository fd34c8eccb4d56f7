import * as z from 'zod';
import { day } from './terms-form';
import { requiredText } from './thread-forms';

/** How a player or a club asks to be paid directly. */
export const paymentDetailsForm = z.object({
  paymentDetails: requiredText('Please say how you are paid'),
});

/** When a direct payment arrived, if that was not today. */
export const receiptForm = z.object({
  receivedOn: z.union([z.literal(''), day], 'Invalid date').optional(),
});
