import { SECOND } from '@touchline/shared/contracts';
import { collect, draftInvoice, invoicesOf, stopCollecting, type Presence } from './invoices';
import type { Ledger } from './ledger';
import { discountOn, PROMOTION_CODES } from './promotion-codes';
import { newId, type Coupon, type InvoiceLine, type Order, type Subscription } from './records';
import { byId } from './stripe-errors';

function monthsAfter(seconds: number, months: number): number {
  const date = new Date(seconds * SECOND);
  return date.setUTCMonth(date.getUTCMonth() + months) / SECOND;
}

const couponOf = ({ promotionCodeId }: Order) =>
  promotionCodeId ? byId(PROMOTION_CODES, promotionCodeId).promotion.coupon : undefined;

/** What a year of an order costs. */
export function linesOf(order: Order, coupon = couponOf(order)): InvoiceLine[] {
  const amount = order.quantity * order.unitAmount;
  const year = { description: `${order.quantity} × ${order.name}`, amount };
  return coupon ? [year, { description: 'Discount', amount: -discountOn(amount, coupon) }] : [year];
}

function lastingDiscount(coupon: Coupon | undefined, now: number): Subscription['discounts'] {
  if (!coupon || coupon.duration === 'once') return [];
  const end = coupon.duration_in_months && monthsAfter(now, coupon.duration_in_months);
  return [{ id: newId('di'), end, source: { coupon } }];
}

const couponAt = ({ discounts }: Subscription, time: number) =>
  discounts.find(({ end }) => end === null || end > time)?.source.coupon;

/** Starts a subscription as Stripe does: incomplete, and then active once it is paid for. */
export function subscribe(
  ledger: Ledger,
  order: Order,
  { customer, methodId, presence }: { customer: string; methodId: string; presence: Presence },
): Subscription {
  const now = ledger.now(customer);
  const item = {
    id: newId('si'),
    description: order.name,
    quantity: order.quantity,
    price: { unit_amount: order.unitAmount },
    current_period_start: now,
    current_period_end: monthsAfter(now, 12),
  };
  const subscription: Subscription = {
    id: newId('sub'),
    object: 'subscription',
    customer,
    created: now,
    status: 'incomplete',
    cancel_at: null,
    cancel_at_period_end: false,
    default_payment_method: methodId,
    default_tax_rates: order.taxRates ?? [],
    discounts: lastingDiscount(couponOf(order), now),
    items: { data: [item] },
  };
  ledger.records.subscriptions.push(subscription);
  ledger.announce('customer.subscription.created', subscription);

  const details = { reason: 'subscription_create' as const, lines: linesOf(order), created: now };
  collect(ledger, draftInvoice(ledger, subscription, details), presence, now);
  return subscription;
}

/** Starts the next year. Its invoice stays a draft for an hour. */
export function renew(ledger: Ledger, subscription: Subscription): void {
  const [item] = subscription.items.data;
  const created = item.current_period_end;
  item.current_period_start = created;
  item.current_period_end = monthsAfter(created, 12);
  const { description: name, quantity, price } = item;
  const coupon = couponAt(subscription, created);
  const lines = linesOf({ name, quantity, unitAmount: price.unit_amount }, coupon);
  draftInvoice(ledger, subscription, { reason: 'subscription_cycle', lines, created });
  ledger.announce('customer.subscription.updated', subscription);
}

/** Charges or credits the rest of the year at once. Like Stripe, it credits time that was never paid for. */
export function changeQuantity(
  ledger: Ledger,
  subscription: Subscription,
  quantity: number,
  presence: Presence,
): void {
  const [item] = subscription.items.data;
  const added = quantity - item.quantity;
  if (added === 0) return;

  const now = ledger.now(subscription.customer);
  const left =
    (item.current_period_end - now) / (item.current_period_end - item.current_period_start);
  const share = 1 - (couponAt(subscription, now)?.percent_off ?? 0) / 100;
  const line = {
    description: `${added > 0 ? 'Remaining' : 'Unused'} time on ${Math.abs(added)} × ${item.description}`,
    amount: Math.round(added * item.price.unit_amount * share * left),
  };
  item.quantity = quantity;
  const details = { reason: 'subscription_update' as const, lines: [line], created: now };
  collect(ledger, draftInvoice(ledger, subscription, details), presence, now);
}

/** Its open invoices are no longer retried, but can still be paid. */
export function cancel(ledger: Ledger, subscription: Subscription): void {
  subscription.status = 'canceled';
  invoicesOf(ledger, subscription).forEach(stopCollecting);
  ledger.announce('customer.subscription.deleted', subscription);
}
