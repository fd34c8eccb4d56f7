import * as z from 'zod';

/** An organisation's subscription state and price. */
export const subscription = z.object({
  standing: z.discriminatedUnion('state', [
    z.object({ state: z.literal('free') }),
    z.object({ state: z.literal('paid-by-club'), clubName: z.string() }),
    z.object({ state: z.literal('trial'), until: z.iso.datetime() }),
    z.object({ state: z.literal('active'), until: z.iso.datetime() }),
    z.object({ state: z.literal('ending'), until: z.iso.datetime() }),
    /** A player's own last year, after which their club pays. */
    z.object({ state: z.literal('handing-over'), until: z.iso.datetime(), clubName: z.string() }),
    z.object({ state: z.literal('past-due'), until: z.iso.datetime() }),
    z.object({ state: z.literal('expired') }),
  ]),
  /** A year of one seat. A player has one seat, and a club one for each player it pays for. */
  seatPence: z.int(),
  seats: z.int(),
  /** What the next year will cost, after any discount. */
  renewalPence: z.int().optional(),
  /** The VAT that these prices include, if the operator is registered. */
  vatPercent: z.int().optional(),
  paymentCustomerId: z.string().nullable(),
  /** False on a site that has no payment provider. */
  takesPayments: z.boolean(),
});
export type Subscription = z.output<typeof subscription>;
export type Standing = Subscription['standing'];
