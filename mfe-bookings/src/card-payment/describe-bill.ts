import { formatDate, formatPence } from '@touchline/shared/contracts';
import type { Bill } from '@touchline/shared/contracts/payouts/card-payment';
import type { Tone } from '@touchline/shared/ui';
import type { Figure } from '../terms/figure-list';

export const BADGES: Record<Bill['state'], { tone: Tone; children: string }> = {
  notDue: { tone: 'none', children: 'Not due yet' },
  due: { tone: 'warning', children: 'Due' },
  overdue: { tone: 'danger', children: 'Overdue' },
  paid: { tone: 'success', children: 'Paid' },
  refunding: { tone: 'info', children: 'Refund due' },
  nothingOwed: { tone: 'none', children: 'Nothing owed' },
  frozen: { tone: 'warning', children: 'On hold' },
};

/** The line that ends a bill, if anything is left to pay or refund. */
export function balanceFigures({ state, pricePence, paidPence }: Bill): Figure[] {
  if (state === 'frozen' || pricePence === paidPence) return [];
  const label = state === 'refunding' ? 'To be refunded' : 'To pay';
  return [{ label, value: formatPence(Math.abs(pricePence - paidPence)), isTotal: true }];
}

const FROZEN =
  'A bank or our support team is looking into this payment. No money moves until they have finished.';

export function explainToPayer({ state, dueAt, isSettled }: Bill): string {
  const held = 'The money is held until the booking is completed.';
  return {
    notDue: `Payment opens on ${formatDate(dueAt)}. We will send an email then.`,
    due: isSettled ? 'Payment is due now.' : `Payment is due now. ${held}`,
    overdue: `Payment was due on ${formatDate(dueAt)}.${isSettled ? '' : ' The player may cancel until it is made.'}`,
    paid: isSettled ? 'Paid in full.' : `Paid in full. ${held}`,
    refunding:
      'The refund goes back to the card that paid. Banks take 5 to 10 working days to show it.',
    nothingOwed: 'There is nothing to pay.',
    frozen: FROZEN,
  }[state];
}

export function explainToPlayer({ state, dueAt, isSettled }: Bill, buyer: string): string {
  return {
    notDue: `${buyer} pays by card on ${formatDate(dueAt)}.`,
    due: `${buyer} has been asked to pay by card. We will email you when they have, or if they are late.`,
    overdue: `${buyer} should have paid on ${formatDate(dueAt)}.`,
    paid: isSettled
      ? `${buyer} has paid.`
      : `${buyer} has paid. Your part is sent once the booking is completed.`,
    refunding: `${buyer} is being refunded what they no longer owe.`,
    nothingOwed: 'Nothing is owed for this booking.',
    frozen: FROZEN,
  }[state];
}
