import * as z from 'zod';

/** Option 1, 2 or 3. */
export const partnershipOption = z.literal([1, 2, 3], 'Please choose option 1, 2 or 3');

/** A club as a player sees it, with the option that it offers that player today. */
export const clubOffer = z.object({
  guid: z.string(),
  name: z.string(),
  town: z.string().nullable(),
  option: partnershipOption,
  isVerified: z.boolean().optional(),
  /** What a year costs a player who pays for themselves, and the trial of a new one. */
  plan: z.object({ annualPricePence: z.int(), trialDays: z.int() }).optional(),
});
export type ClubOffer = z.output<typeof clubOffer>;
