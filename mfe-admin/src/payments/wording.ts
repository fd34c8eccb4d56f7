import type {
  PaymentProblem,
  ProblemKind,
  Remedy,
} from '@touchline/shared/contracts/payment-problems/payment-problem';
import type { PayoutState } from '@touchline/shared/contracts/payout-accounts/payout-account';

export const KINDS: Record<ProblemKind, { title: string; advice: string }> = {
  chargeback: {
    title: 'Chargeback',
    advice:
      "Answer it at Stripe before the deadline, or it is lost. Ask the player for the booking's invoice, its messages and proof of the work. None of this booking's money moves until the bank decides.",
  },
  chargebackLost: {
    title: 'Chargeback lost',
    advice:
      'The booking counts as unpaid again. If the player and the club have been paid, either take that money back from their Stripe accounts, or dismiss this and bear the loss.',
  },
  transferFailed: {
    title: 'Transfer failed',
    advice:
      'The money is still held, and the site keeps trying. Put right what Stripe objects to, then try again.',
  },
  refundFailed: {
    title: 'Refund failed',
    advice:
      'Ask the buyer whether their card still works. If it does, try again. If not, pay them by bank transfer, and then mark it as refunded.',
  },
  reversalFailed: {
    title: 'Money could not be taken back',
    advice:
      'It has probably reached their bank already. Try again when their Stripe account has a balance, or settle it with them and dismiss this.',
  },
  heldLong: {
    title: 'Money held for long',
    advice:
      'Stripe expects money to be paid on within 90 days. Settle any dispute, ask whoever is due it to set up payouts, or ask both sides to complete or cancel the booking.',
  },
  difference: {
    title: 'Difference from Stripe',
    advice:
      "Find out who made this change at Stripe, and undo it there if it was a mistake. Then dismiss this. Until you do, none of its booking's money moves.",
  },
};

const HELD_UNTIL_READY = 'The money is held, and goes by itself once Stripe accepts them.';

/** What to do about a failed transfer when the fault is in the payee's account. */
const PAYEE_ADVICE: Partial<Record<PayoutState, string>> = {
  'not-started': `Ask them to set up payouts again, as Stripe no longer has their account. ${HELD_UNTIL_READY}`,
  unfinished: `Ask them to finish setting up on their Payouts page. ${HELD_UNTIL_READY}`,
  restricted: `Ask them to give Stripe what their Payouts page lists. ${HELD_UNTIL_READY}`,
  verifying: `Stripe is checking their details. ${HELD_UNTIL_READY}`,
  rejected:
    "Stripe has turned their account down, and the money stays held. Ask Stripe's support why, and what may be done with it.",
};

export const adviceFor = ({ kind, payeeState }: PaymentProblem) =>
  (kind === 'transferFailed' && payeeState && PAYEE_ADVICE[payeeState]) || KINDS[kind].advice;

/** Each remedy's button, what it warns of first, and what it says afterwards. */
export const REMEDIES: Record<Remedy, { label: string; warning?: string; done: string }> = {
  retry: { label: 'Try Again', done: 'The booking has been checked with Stripe again.' },
  recover: {
    label: 'Take It Back',
    warning:
      'What the player and the club were paid from this payment is taken back from their Stripe accounts.',
    done: 'Stripe has been asked to take the money back. If it cannot, that is listed here.',
  },
  refundedByHand: {
    label: 'Mark as Refunded',
    warning:
      'Do this only once you have paid the buyer yourself. The site records the refund for good, and sends no money.',
    done: 'The refund has been recorded.',
  },
  dismiss: {
    label: 'Dismiss',
    warning: 'It leaves this list, and you are not told of it again.',
    done: 'The problem has been dismissed.',
  },
};
