import * as z from 'zod';

/** A month, such as `2026-12`. */
export const month = z
  .string()
  .regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'A month is written like 2026-12');

/** Those whom a booking pays. */
export const payee = z.enum(['player', 'club']);
export type Payee = z.output<typeof payee>;

const amounts = z.object({
  feePence: z.int(),
  clubSharePence: z.int(),
  netPence: z.int(),
  travelPence: z.int(),
  /** These two are left out of a total that has none. */
  vatPence: z.int().optional(),
  siteFeePence: z.int().optional(),
  /** Still owed to the reader: a player's fee, travel costs and VAT, or a club's share. */
  outstandingPence: z.int(),
});
export type Amounts = z.output<typeof amounts>;

const line = amounts.extend({
  guid: z.string(),
  reference: z.string(),
  completedAt: z.iso.datetime(),
  topic: z.string(),
  /** Who owes the reader: the business to a player, and the player to a club. */
  payer: z.string(),
  isClubPaid: z.boolean(),
  isPaidByCard: z.boolean().optional(),
  /** The fee is what a late cancellation cost. */
  isCancelled: z.boolean().optional(),
  /** When the payer said that they had paid the reader, who has yet to answer. */
  saidPaidAt: z.iso.datetime().nullish(),
});
export type StatementLine = z.output<typeof line>;

/** One month of a player's or a club's completed bookings. */
export const statement = z.object({
  payee,
  month,
  thisMonth: month,
  totals: amounts,
  payers: z.array(amounts.extend({ id: z.int().nullable(), name: z.string(), bookings: z.int() })),
  lines: z.array(line),
  /** Every month in which something was earned. */
  months: z.array(z.object({ month, earnedPence: z.int(), outstandingPence: z.int() })),
});
export type Statement = z.output<typeof statement>;

/** What a player who was paid directly has yet to pass on to one club. */
export const debtToClub = z.object({
  clubId: z.int(),
  clubName: z.string(),
  paymentDetails: z.string().nullable(),
  shares: z.array(
    z.object({
      guid: z.string(),
      reference: z.string(),
      pence: z.int(),
      saidPaidAt: z.iso.datetime().nullable(),
    }),
  ),
});
export type DebtToClub = z.output<typeof debtToClub>;
