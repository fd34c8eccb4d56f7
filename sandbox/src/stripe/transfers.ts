import { DAY, SECOND } from '@touchline/shared/contracts';
import { balanceOf, connectedAccount } from './accounts';
import type { Ledger } from './ledger';
import type { Metadata, Reversal, Transfer } from './payment-records';
import { newId } from './records';
import { byId, refused } from './stripe-errors';

/** A charge joins the available balance after this long. */
const SETTLING_SECONDS = (7 * DAY) / SECOND;

type Wanted = Pick<
  Transfer,
  'amount' | 'destination' | 'source_transaction' | 'transfer_group' | 'description' | 'metadata'
>;

const total = (records: { amount: number }[]) =>
  records.reduce((sum, { amount }) => sum + amount, 0);

/** The platform's share of the charges made up to a time, with no fees taken and no payouts made. */
function balanceUpTo({ records }: Ledger, time: number): number {
  const charges = records.charges.filter(({ paid, created }) => paid && created <= time);
  const ids = new Set(charges.map(({ id }) => id));
  const sent = records.transfers.filter(({ source_transaction: id }) => id === null || ids.has(id));
  return (
    total(charges) -
    total(records.refunds.filter(({ charge, status }) => ids.has(charge) && status !== 'failed')) -
    total(records.disputes.filter(({ status }) => status !== 'won')) -
    total(sent) +
    total(sent.flatMap(({ reversals }) => reversals.data))
  );
}

export function platformBalance(ledger: Ledger) {
  const available = balanceUpTo(ledger, ledger.now() - SETTLING_SECONDS);
  return { available, pending: balanceUpTo(ledger, Infinity) - available };
}

/**
 * Gives the group that a transfer from a charge must be in. Stripe does not look for a refund or a
 * dispute here, and does not promise that a reversal makes room for another transfer.
 */
function checkSource({ records }: Ledger, source: string, wanted: Wanted): string {
  const charge = byId(records.charges, source, 'source_transaction');
  if (charge.status === 'failed') throw new Error('A failed charge cannot fund a transfer.');
  const earlier = records.transfers.filter((each) => each.source_transaction === source);
  if (total(earlier) + wanted.amount > charge.amount) {
    throw new Error('Transfers using this transaction as a source must not exceed its amount.');
  }
  charge.transfer_group ??= wanted.transfer_group ?? `group_${charge.payment_intent ?? charge.id}`;
  if (wanted.transfer_group && wanted.transfer_group !== charge.transfer_group) {
    throw new Error('The source transaction already has a different transfer group.');
  }
  return charge.transfer_group;
}

export function makeTransfer(ledger: Ledger, wanted: Wanted): Transfer {
  const source = wanted.source_transaction;
  if (
    connectedAccount(ledger, wanted.destination, 'destination').capabilities.transfers !== 'active'
  ) {
    const message = 'Your destination account needs to have the transfers capability enabled.';
    throw refused('insufficient_capabilities_for_transfer', message);
  }
  if (!source && wanted.amount > platformBalance(ledger).available) {
    throw refused('balance_insufficient', 'You have insufficient available funds.');
  }
  const transfer: Transfer = {
    ...wanted,
    id: newId('tr'),
    object: 'transfer',
    created: ledger.now(),
    currency: 'gbp',
    transfer_group: source ? checkSource(ledger, source, wanted) : wanted.transfer_group,
    amount_reversed: 0,
    reversed: false,
    reversals: { object: 'list', data: [], has_more: false },
  };
  ledger.records.transfers.push(transfer);
  ledger.announce('transfer.created', transfer);
  return transfer;
}

/** Takes money back from a connected account, if it has not yet gone to their bank. */
export function reverseTransfer(
  ledger: Ledger,
  transfer: Transfer,
  wanted: { amount?: number; metadata: Metadata },
): Reversal {
  const left = transfer.amount - transfer.amount_reversed;
  const amount = wanted.amount ?? left;
  if (transfer.reversed || amount > left)
    throw new Error('This transfer has less left to reverse.');
  if (amount > balanceOf(ledger, connectedAccount(ledger, transfer.destination))) {
    throw refused('balance_insufficient', 'The recipient has too little to reverse this transfer.');
  }
  const reversal: Reversal = {
    id: newId('trr'),
    object: 'transfer_reversal',
    created: ledger.now(),
    transfer: transfer.id,
    currency: 'gbp',
    amount,
    metadata: wanted.metadata,
  };
  transfer.reversals.data.unshift(reversal);
  transfer.amount_reversed += amount;
  transfer.reversed = amount === left;
  ledger.announce('transfer.reversed', transfer);
  return reversal;
}
