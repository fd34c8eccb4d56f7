import type { Ledger } from './ledger';
import type { Refund } from './payment-records';
import { newId, type Charge } from './records';
import { byId, refused } from './stripe-errors';

type Wanted = Pick<Refund, 'metadata' | 'reason'> & { amount?: number };

function addRefunded(charge: Charge, amount: number) {
  charge.amount_refunded += amount;
  charge.refunded = charge.amount_refunded === charge.amount;
}

/** It touches no transfer, invoice or subscription. */
export function refundCharge(ledger: Ledger, charge: Charge, wanted: Wanted): Refund {
  const left = charge.amount - charge.amount_refunded;
  const amount = wanted.amount ?? left;
  if (charge.status !== 'succeeded') throw new Error('This charge has not succeeded.');
  if (ledger.records.disputes.some((each) => each.charge === charge.id && each.status !== 'won')) {
    throw refused('charge_disputed', `Charge ${charge.id} has been charged back.`);
  }
  if (charge.refunded) {
    throw refused('charge_already_refunded', `Charge ${charge.id} has already been refunded.`);
  }
  if (amount > left) throw new Error('The refund is greater than the unrefunded amount.');

  const refund: Refund = {
    ...wanted,
    id: newId('re'),
    object: 'refund',
    created: ledger.now(),
    status: 'succeeded',
    charge: charge.id,
    payment_intent: charge.payment_intent,
    currency: 'gbp',
    amount,
  };
  ledger.records.refunds.push(refund);
  addRefunded(charge, amount);
  ledger.announce('refund.created', refund);
  ledger.announce('charge.refunded', charge);
  return refund;
}

/** A bank can send a refund back days after it seemed to succeed. */
export function failRefund(ledger: Ledger, refund: Refund): void {
  if (refund.status === 'failed') throw new Error('This refund has already failed.');
  Object.assign(refund, { status: 'failed', failure_reason: 'expired_or_canceled_card' });
  addRefunded(byId(ledger.records.charges, refund.charge), -refund.amount);
  ledger.announce('refund.updated', refund);
  ledger.announce('refund.failed', refund);
}
