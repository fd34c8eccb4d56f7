import * as z from 'zod';
import { companySignup } from '../auth/signup';
import { email } from '../fields/email';
import { BOOKING_LIMITS } from './booking-rules';
import { termsForm } from './terms-form';
import { requiredText } from './thread-forms';

/** A brief, and the players that it goes to. */
export const enquiryForm = termsForm.extend({
  /** Made by the sender. A brief that repeats one is not sent again. */
  key: z.string().min(8).max(64),
  /** Handles. */
  players: z
    .array(z.string().max(100))
    .min(1, 'Please choose at least one player')
    .max(BOOKING_LIMITS.players, `An enquiry can go to at most ${BOOKING_LIMITS.players} players`),
  /** How many of them are needed. */
  wanted: z.int().min(1).max(BOOKING_LIMITS.players).default(1),
  topicId: z.int32('Please choose a topic').positive(),
  brief: requiredText('Please describe what you have in mind'),
});
export type EnquiryForm = z.output<typeof enquiryForm>;

/** The fields that it takes to make a visitor a business account. */
export const visitorDetails = {
  ...companySignup.omit({ tenantAccountType: true, phone: true }).shape,
  email,
};

/** A brief from a visitor. */
export const visitorEnquiryForm = enquiryForm.extend(visitorDetails);
