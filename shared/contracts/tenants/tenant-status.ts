import * as z from 'zod';

/** Where the current organisation stands with onboarding and its subscription. */
export const tenantStatus = z.object({
  isOnboarding: z.boolean(),
  /** A club that has not finished the last two steps of its signup. */
  needsClubSetup: z.boolean(),
  isTrialing: z.boolean(),
  trialEndDate: z.iso.datetime().nullable(),
  /** The payment provider's word for it, such as `active`, `past_due` or `canceled`. */
  subscriptionStatus: z.string().nullable(),
  cancelAtPeriodEnd: z.boolean(),
  currentPeriodEndDate: z.iso.datetime().nullable(),
  /** When a past-due subscription runs out of grace. */
  graceEndDate: z.iso.datetime().nullable(),
  paymentCustomerId: z.string().nullable(),
  /** False for an organisation that pays nothing itself. */
  canExpire: z.boolean(),
  /** The server's time, since a browser's clock cannot be trusted with these dates. */
  asOf: z.iso.datetime(),
});
export type TenantStatus = z.output<typeof tenantStatus>;
