import { formatDate, formatPence } from '@touchline/shared/contracts';
import type { CardPayment } from '@touchline/shared/contracts/payouts/card-payment';
import type { Figure } from '../terms/figure-list';

type Movement = CardPayment['movements'][number];

function labelOf({ kind, payee }: Movement) {
  const who = payee === 'club' ? 'your club' : 'you';
  return {
    payment: 'Paid by card',
    refund: 'Refunded',
    refundFailed: 'Refund sent back by the bank',
    refundByHand: 'Refunded by support',
    chargeback: 'Taken back by the bank',
    chargebackWon: 'Returned by the bank',
    transfer: `Sent to ${who}`,
    reversal: `Taken back from ${who}`,
    siteFee: 'Site fee',
    siteFeeReturned: 'Site fee returned',
  }[kind];
}

/** A line for each thing that happened on each day. A sum that took two transfers reads as one. */
export function describeMovements(movements: Movement[]): Figure[] {
  const totals = new Map<string, number>();
  for (const movement of movements) {
    const label = `${labelOf(movement)}, ${formatDate(movement.createdAt)}`;
    totals.set(label, (totals.get(label) ?? 0) + movement.pence);
  }
  return [...totals].map(([label, pence]) => ({ label, value: formatPence(pence) }));
}
