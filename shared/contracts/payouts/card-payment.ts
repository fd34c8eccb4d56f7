import * as z from 'zod';

/** The ways in which money enters or leaves a booking that is paid by card. */
export const MOVEMENT_KINDS = [
  ...['payment', 'refund', 'refundFailed', 'refundByHand', 'chargeback', 'chargebackWon'],
  ...['transfer', 'reversal', 'siteFee', 'siteFeeReturned'],
] as const;
export type MovementKind = (typeof MOVEMENT_KINDS)[number];

/** How far the buyer has got. `frozen` is while a bank or a host looks into the payment. */
const STATES = ['notDue', 'due', 'overdue', 'paid', 'refunding', 'nothingOwed', 'frozen'] as const;

const bill = z.object({
  state: z.enum(STATES),
  /** What the booking costs now, with VAT. A cancellation or a settlement lowers it. */
  pricePence: z.int(),
  /** After refunds and chargebacks. */
  paidPence: z.int(),
  dueAt: z.iso.datetime(),
  /** The booking has been completed or cancelled, so its price is final. */
  isSettled: z.boolean(),
  /** What a checkout would take now. Zero when none can be opened. */
  chargePence: z.int(),
});
/** What a booking costs, and how much of that has been paid. */
export type Bill = z.output<typeof bill>;

export const cardPayment = bill.extend({
  /** The key of the pay link. Only the buyer has it, in person. */
  payKey: z.string().nullable(),
  /** What the site holds for the player. Only they are told. */
  heldPence: z.int().nullable(),
  /** The player may cancel, even after the start, because nothing has been paid. */
  canCancel: z.boolean(),
  movements: z.array(
    z.object({
      id: z.int(),
      kind: z.enum(MOVEMENT_KINDS),
      payee: z.enum(['player', 'club']).nullable(),
      pence: z.int(),
      createdAt: z.iso.datetime(),
    }),
  ),
});
/** A booking's card payment, as one of its sides sees it. */
export type CardPayment = z.output<typeof cardPayment>;

export const payLink = bill.extend({
  reference: z.string(),
  topic: z.string(),
  buyer: z.string(),
  player: z.string(),
  startsAt: z.iso.datetime(),
  isCancelled: z.boolean(),
  invoices: z.array(z.object({ number: z.string(), isCreditNote: z.boolean() })),
});
/** As much of a booking as the colleague who pays for it needs. */
export type PayLink = z.output<typeof payLink>;
