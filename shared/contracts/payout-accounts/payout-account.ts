import * as z from 'zod';

/** How far a player or club has got with Stripe. Only a `ready` account is sent money. */
export const payoutState = z.enum([
  'not-started',
  'unfinished',
  'verifying',
  'ready',
  'restricted',
  'rejected',
]);
export type PayoutState = z.output<typeof payoutState>;

export const payoutAccount = z.object({
  state: payoutState,
  /** The site takes card payments for new bookings. */
  isOffered: z.boolean(),
  /** What Stripe still needs, in plain words. */
  missing: z.array(z.string()),
  /** Why Stripe turned down something that it was given, in its own words. */
  objections: z.array(z.string()),
  /** When an account that is ready will be restricted for what is missing. */
  dueAt: z.iso.datetime().nullable(),
  /** False while Stripe keeps what it has been sent from the holder's bank. */
  reachesBank: z.boolean(),
  hasDashboard: z.boolean(),
});
export type PayoutAccount = z.output<typeof payoutAccount>;

/** A player's or club's part of one booking that was paid by card. */
export const payoutLine = z.object({
  guid: z.string(),
  reference: z.string(),
  topic: z.string(),
  startsAt: z.iso.datetime(),
  heldPence: z.int(),
  paidPence: z.int(),
  paidAt: z.iso.datetime().nullable(),
  /** It has been completed or cancelled, so what is held is due. */
  isSettled: z.boolean(),
});
