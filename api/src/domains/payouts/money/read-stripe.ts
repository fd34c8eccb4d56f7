import { SECOND } from '@touchline/shared/contracts';
import type Stripe from 'stripe';
import type { Enquiry } from '../../bookings/tables';
import type { Movement } from '../tables';
import { PAYEES } from './balance';
import { transferGroupOf } from './transfer-group';

/** A movement as Stripe reports it. */
export interface Sighting extends Omit<Movement, 'id' | 'enquiryId' | 'createdAt'> {
  stripeId: string;
  /** Stripe does not say when a refund failed or a dispute was won. */
  createdAt?: Date;
  /** The key of the instruction that made it. What was done in Stripe's dashboard has none. */
  key?: string;
  /** Why a refund failed. */
  reason?: string;
}

export const PAGE = { limit: 100 };

export const idOf = (object: string | { id: string } | null) =>
  typeof object === 'string' ? object : (object?.id ?? '');

export const instantOf = (seconds: number) => new Date(seconds * SECOND);

interface StripeObject {
  id: string;
  amount: number;
  created: number;
  metadata?: Stripe.Metadata | null;
}

const sight = (kind: Sighting['kind'], chargeId: string, object: StripeObject): Sighting => ({
  kind,
  chargeId,
  stripeId: object.id,
  pence: object.amount,
  payee: null,
  transferId: null,
  key: object.metadata?.instruction,
  createdAt: instantOf(object.created),
});

export function sightRefund(refund: Stripe.Refund): Sighting[] {
  const made = sight('refund', idOf(refund.charge), refund);
  if (refund.status !== 'failed' && refund.status !== 'canceled') return [made];
  return [
    made,
    { ...made, kind: 'refundFailed', reason: refund.failure_reason, createdAt: undefined },
  ];
}

export const sightTransfer = (transfer: Stripe.Transfer): Sighting => ({
  ...sight('transfer', transfer.metadata.charge ?? idOf(transfer.source_transaction), transfer),
  payee: PAYEES.find((payee) => payee === transfer.metadata.payee) ?? null,
});

export const sightReversal = (
  reversal: Stripe.TransferReversal,
  { chargeId, payee }: Pick<Sighting, 'chargeId' | 'payee'>,
): Sighting => ({
  ...sight('reversal', chargeId, reversal),
  payee,
  transferId: idOf(reversal.transfer),
});

function sightDispute(dispute: Stripe.Dispute): Sighting[] {
  const { status } = dispute;
  // An inquiry takes no money.
  if (status.startsWith('warning_') || status === 'prevented') return [];
  const taken = sight('chargeback', idOf(dispute.charge), dispute);
  return status === 'won'
    ? [taken, { ...taken, kind: 'chargebackWon', createdAt: undefined }]
    : [taken];
}

/** All that Stripe has of a booking's money. */
export async function readStripe(stripe: Stripe, enquiry: Enquiry) {
  const inGroup = { ...PAGE, transfer_group: transferGroupOf(enquiry) };
  const sightings: Sighting[] = [];
  const disputes: Stripe.Dispute[] = [];

  for await (const charge of stripe.charges.list(inGroup)) {
    if (charge.status !== 'succeeded') continue;
    const ofCharge = { ...PAGE, charge: charge.id };
    sightings.push(sight('payment', charge.id, charge));
    for await (const refund of stripe.refunds.list(ofCharge))
      sightings.push(...sightRefund(refund));
    for await (const dispute of stripe.disputes.list(ofCharge)) disputes.push(dispute);
  }
  sightings.push(...disputes.flatMap(sightDispute));

  for await (const transfer of stripe.transfers.list(inGroup)) {
    const made = sightTransfer(transfer);
    sightings.push(made);
    if (transfer.amount_reversed === 0) continue;
    for await (const reversal of stripe.transfers.listReversals(transfer.id, PAGE)) {
      sightings.push(sightReversal(reversal, made));
    }
  }
  const timeOf = ({ createdAt }: Sighting) => createdAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  sightings.sort((a, b) => timeOf(a) - timeOf(b));
  return { sightings, disputes };
}
