import * as z from 'zod';

/** A checkbox that must be ticked. */
export const ticked = (message = 'This field is required') =>
  z.boolean(message).refine((value) => value, message);

/** What everyone agrees to, and may consent to, on making an account. */
export const agreements = {
  termsAccepted: ticked('The terms of service must be accepted'),
  privacyPolicyAccepted: ticked('The privacy policy must be accepted'),
  consentToHelpEmails: z.boolean().default(false),
  consentToMarketingEmails: z.boolean().default(false),
};
