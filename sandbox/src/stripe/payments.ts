import { openDispute } from './disputes';
import type { Ledger } from './ledger';
import type { PaymentCheckout, PaymentDetails, PaymentIntent } from './payment-records';
import { newId, type Charge, type CheckoutSession } from './records';
import { byId } from './stripe-errors';
import type { Outcome } from './test-methods';

export const MINIMUM_CHARGE = 30;

/** Records an attempt to take money, which a subscription's invoice or a payment intent makes. */
export function addCharge(ledger: Ledger, outcome: Outcome, given: Partial<Charge>): Charge {
  const status = { processing: 'pending', declined: 'failed' }[outcome as string] ?? 'succeeded';
  const charge: Charge = {
    id: newId('ch'),
    object: 'charge',
    created: ledger.now(),
    customer: null,
    payment_intent: null,
    transfer_group: null,
    metadata: {},
    currency: 'gbp',
    status,
    paid: status === 'succeeded',
    amount: 0,
    amount_refunded: 0,
    refunded: false,
    disputed: false,
    ...given,
  };
  ledger.records.charges.push(charge);
  return charge;
}

export function addIntent(ledger: Ledger, amount: number, details: PaymentDetails): PaymentIntent {
  const intent: PaymentIntent = {
    ...details,
    id: newId('pi'),
    object: 'payment_intent',
    created: ledger.now(),
    status: 'requires_payment_method',
    amount,
    amount_received: 0,
    currency: 'gbp',
    latest_charge: null,
    last_payment_error: null,
  };
  ledger.records.intents.push(intent);
  return intent;
}

export function failIntent(ledger: Ledger, intent: PaymentIntent, code: string): void {
  Object.assign(intent, { status: 'requires_payment_method', last_payment_error: { code } });
  ledger.announce('payment_intent.payment_failed', intent);
}

/** Tries a card. One that is declined leaves a failed charge in the same transfer group. */
export function confirmIntent(ledger: Ledger, intent: PaymentIntent, outcome: Outcome): void {
  if (outcome === 'needs-approval') {
    intent.status = 'requires_action';
    ledger.announce('payment_intent.requires_action', intent);
    return;
  }
  const { id, amount, transfer_group, metadata } = intent;
  const given = { payment_intent: id, amount, transfer_group, metadata };
  const charge = addCharge(ledger, outcome, given);
  intent.latest_charge = charge.id;
  if (outcome === 'declined') {
    failIntent(ledger, intent, 'card_declined');
    return;
  }

  Object.assign(intent, { status: 'succeeded', amount_received: amount, last_payment_error: null });
  ledger.announce('charge.succeeded', charge);
  ledger.announce('payment_intent.succeeded', intent);
  if (outcome === 'disputed') openDispute(ledger, charge);
}

/** A checkout has one payment intent, however many cards are tried. */
export function intentOf(ledger: Ledger, checkout: PaymentCheckout): PaymentIntent {
  checkout.payment_intent ??= addIntent(ledger, checkout.amount_total, checkout.intentDetails).id;
  return byId(ledger.records.intents, checkout.payment_intent);
}

export function payCheckout(ledger: Ledger, checkout: PaymentCheckout, outcome: Outcome): void {
  const intent = intentOf(ledger, checkout);
  confirmIntent(ledger, intent, outcome);
  if (intent.status !== 'succeeded') return;
  Object.assign(checkout, { status: 'complete', payment_status: 'paid', url: null });
  ledger.announce('checkout.session.completed', checkout);
}

export function expireCheckout(ledger: Ledger, checkout: CheckoutSession | PaymentCheckout): void {
  Object.assign(checkout, { status: 'expired', url: null });
  if (!('intentDetails' in checkout)) return;
  if (checkout.payment_intent) intentOf(ledger, checkout).status = 'canceled';
  ledger.announce('checkout.session.expired', checkout);
}
