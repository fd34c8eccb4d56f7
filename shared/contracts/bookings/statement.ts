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
  /** Still owed to the reader: a player's fee and travel costs, or a club's share. */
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
