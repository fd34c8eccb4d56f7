import { DAY, SECOND } from '@touchline/shared/contracts';
import { setAccountState } from './accounts';
import { closeDispute, isUndecided } from './disputes';
import { collect, invoicesOf, pendingChargeOf } from './invoices';
import type { Ledger } from './ledger';
import { expireCheckout } from './payments';
import type { Invoice, Subscription } from './records';
import { cancel, renew } from './subscriptions';

/** After this many, Stripe's default settings cancel the subscription, whatever the invoice was for. */
const ATTEMPTS = 3;
const DEBIT_SECONDS = (4 * DAY) / SECOND;

interface Step {
  at: number | null;
  take: (at: number) => void;
}

function nextStepOf(ledger: Ledger, subscription: Subscription, invoice: Invoice): Step {
  const debit = pendingChargeOf(ledger, invoice);
  if (debit) {
    return {
      at: debit.created + DEBIT_SECONDS,
      take() {
        debit.status = 'failed';
        ledger.announce('invoice.payment_failed', invoice);
      },
    };
  }
  return {
    at: invoice.next_payment_attempt,
    take(at) {
      collect(ledger, invoice, 'off-session', at);
      const hasGivenUp = invoice.next_payment_attempt && invoice.attempt_count >= ATTEMPTS;
      if (hasGivenUp) cancel(ledger, subscription);
    },
  };
}

function stepsOf(ledger: Ledger, subscription: Subscription): Step[] {
  if (['canceled', 'paused'].includes(subscription.status)) return [];
  return [
    { at: subscription.cancel_at, take: () => cancel(ledger, subscription) },
    { at: subscription.items.data[0].current_period_end, take: () => renew(ledger, subscription) },
    ...invoicesOf(ledger, subscription).map((each) => nextStepOf(ledger, subscription, each)),
  ];
}

function passDeadlines(ledger: Ledger) {
  const { checkouts, paymentCheckouts, disputes, accounts } = ledger.records;
  const hasCome = (time?: number | null) => typeof time === 'number' && time <= ledger.now();
  for (const checkout of [...checkouts, ...paymentCheckouts]) {
    if (checkout.status === 'open' && hasCome(checkout.expires_at))
      expireCheckout(ledger, checkout);
  }
  for (const dispute of disputes.filter(isUndecided)) {
    if (hasCome(dispute.evidence_details.due_by)) closeDispute(ledger, dispute, 'lost');
  }
  for (const account of accounts) {
    if (hasCome(account.requirements.current_deadline))
      setAccountState(ledger, account, 'restricted');
    if (hasCome(account.verifiedAt)) setAccountState(ledger, account, 'verified');
  }
}

/** Does everything whose time has come, in order. */
export function passTime(ledger: Ledger): void {
  for (const subscription of ledger.records.subscriptions) {
    const now = ledger.now(subscription.customer);
    const earliest = () =>
      stepsOf(ledger, subscription)
        .flatMap(({ at, take }) => (at !== null && at <= now ? { at, take } : []))
        .sort((a, b) => a.at - b.at)[0];
    for (let step = earliest(); step; step = earliest()) step.take(step.at);
  }
  passDeadlines(ledger);
}
