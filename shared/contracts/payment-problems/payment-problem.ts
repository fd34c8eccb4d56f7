import * as z from 'zod';
import { payoutState } from '../payout-accounts/payout-account';

export const problemKind = z.enum([
  'chargeback',
  'chargebackLost',
  'transferFailed',
  'refundFailed',
  'reversalFailed',
  'heldLong',
  'difference',
]);
export type ProblemKind = z.output<typeof problemKind>;

export const remedy = z.enum(['retry', 'dismiss', 'recover', 'refundedByHand']);
export type Remedy = z.output<typeof remedy>;

/** An organisation in a booking. Its id is null once it has been deleted. */
const party = z.object({ id: z.int().nullable(), name: z.string() });

export const paymentProblem = z.object({
  id: z.int(),
  kind: problemKind,
  detail: z.string(),
  pence: z.int(),
  deadline: z.iso.datetime().nullable(),
  openedAt: z.iso.datetime(),
  closedAt: z.iso.datetime().nullable(),
  remedies: z.array(remedy),
  /** The payment in Stripe's dashboard. */
  stripeUrl: z.string().nullable(),
  /** The account of whoever could not be paid. */
  payeeState: payoutState.nullable(),
  booking: z
    .object({
      guid: z.string(),
      reference: z.string(),
      topic: z.string(),
      status: z.string(),
      startsAt: z.iso.datetime(),
      buyer: party,
      player: party,
      club: party.nullable(),
    })
    .nullable(),
});
export type PaymentProblem = z.output<typeof paymentProblem>;
