import * as z from 'zod';

/** The Preferences form. */
export const preferences = z.object({
  consentToHelpEmails: z.boolean(),
  consentToMarketingEmails: z.boolean(),
  annotationColor: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'Please choose an annotation colour, such as #FF0000')
    .nullish(),
});
