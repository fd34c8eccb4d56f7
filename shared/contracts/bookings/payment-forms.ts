import * as z from 'zod';
import { day } from './terms-form';
import { requiredText } from './thread-forms';

/** How a player or a club asks to be paid directly. */
export const paymentDetailsForm = z.object({
  paymentDetails: requiredText('Please say how you are paid'),
});

/** When a direct payment arrived. */
export const receiptForm = z.object({ receivedOn: day });
