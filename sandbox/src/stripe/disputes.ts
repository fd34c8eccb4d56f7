import { DAY, SECOND } from '@touchline/shared/contracts';
import type { Ledger } from './ledger';
import { newId, type Charge, type Dispute } from './records';

const RESPONSE_SECONDS = (14 * DAY) / SECOND;

export const isUndecided = ({ status }: Dispute) => status !== 'won' && status !== 'lost';

/** The bank takes the money back at once. No transfer, invoice or subscription is touched. */
export function openDispute(ledger: Ledger, charge: Charge, amount?: number): Dispute {
  if (charge.status !== 'succeeded' || charge.disputed) {
    throw new Error('This charge cannot be disputed.');
  }
  const created = ledger.now();
  const dispute: Dispute = {
    id: newId('dp'),
    object: 'dispute',
    created,
    charge: charge.id,
    payment_intent: charge.payment_intent,
    amount: amount ?? charge.amount - charge.amount_refunded,
    currency: 'gbp',
    reason: 'fraudulent',
    status: 'needs_response',
    is_charge_refundable: false,
    evidence_details: { due_by: created + RESPONSE_SECONDS },
  };
  charge.disputed = true;
  ledger.records.disputes.push(dispute);
  ledger.announce('charge.dispute.created', dispute);
  ledger.announce('charge.dispute.funds_withdrawn', dispute);
  return dispute;
}

/** The charge stays `disputed` whoever wins. */
export function closeDispute(ledger: Ledger, dispute: Dispute, status: 'won' | 'lost'): Dispute {
  if (!isUndecided(dispute)) throw new Error('This dispute is already closed.');
  Object.assign(dispute, { status, is_charge_refundable: status === 'won' });
  ledger.announce('charge.dispute.closed', dispute);
  if (status === 'won') ledger.announce('charge.dispute.funds_reinstated', dispute);
  return dispute;
}
