import { byId, type Ledger } from './ledger';
import { PROMOTION_CODES } from './promotion-codes';
import { newId, type CheckoutSession, type InvoiceLine, type Subscription } from './records';
import { aYearAfter, changeCard, charge } from './subscriptions';

/** What a checkout charges today: the first year, less any promotion. */
export function linesOf({ order }: CheckoutSession): InvoiceLine[] {
  const year = {
    description: `${order.quantity} × ${order.name}`,
    amount: order.quantity * order.unitAmount,
  };
  if (!order.promotionCodeId) return [year];

  const { code, promotion } = byId(PROMOTION_CODES, order.promotionCodeId);
  const { amount_off, percent_off } = promotion.coupon;
  const discount = amount_off ?? Math.round((year.amount * (percent_off ?? 0)) / 100);
  return [year, { description: `Code ${code}`, amount: -Math.min(discount, year.amount) }];
}

/** Takes the first payment, and sends the webhooks that Stripe does: created incomplete, then active. */
export function completeCheckout(ledger: Ledger, checkout: CheckoutSession): void {
  const now = ledger.now();
  const { name, quantity, unitAmount } = checkout.order;
  const item = {
    id: newId('si'),
    description: name,
    quantity,
    price: { unit_amount: unitAmount },
    current_period_start: now,
    current_period_end: aYearAfter(now),
  };
  const subscription: Subscription = {
    id: newId('sub'),
    object: 'subscription',
    customer: checkout.customer,
    created: now,
    status: 'incomplete',
    cancel_at: null,
    cancel_at_period_end: false,
    items: { data: [item] },
  };
  ledger.records.subscriptions.push(subscription);
  ledger.announce('customer.subscription.created', subscription);

  changeCard(ledger, checkout.customer, true);
  charge(ledger, subscription, linesOf(checkout));
  subscription.status = 'active';
  ledger.announce('customer.subscription.updated', subscription);

  checkout.status = 'complete';
  checkout.payment_status = 'paid';
  ledger.announce('checkout.session.completed', checkout);
}
