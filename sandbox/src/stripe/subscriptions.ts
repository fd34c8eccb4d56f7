import { SECOND } from '@touchline/shared/contracts';
import { byId, type Ledger } from './ledger';
import { newId, type InvoiceLine, type Subscription, type SubscriptionItem } from './records';

export function aYearAfter(seconds: number): number {
  const date = new Date(seconds * SECOND);
  return date.setUTCFullYear(date.getUTCFullYear() + 1) / SECOND;
}

const yearOf = ({ quantity, description, price }: SubscriptionItem): InvoiceLine => ({
  description: `${quantity} × ${description}`,
  amount: quantity * price.unit_amount,
});

/** Invoices a subscription and charges its card. A failed charge leaves it past due. */
export function charge(
  ledger: Ledger,
  subscription: Subscription,
  lines: InvoiceLine[],
  created = ledger.now(),
): void {
  const { customers, invoices, customersWithFailingCards } = ledger.records;
  const customer = byId(customers, subscription.customer);
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  const isPaid = total <= 0 || !customersWithFailingCards.includes(customer.id);
  const sequence = invoices.filter((each) => each.customer === customer.id).length + 1;
  const id = newId('in');

  invoices.push({
    id,
    object: 'invoice',
    number: `${customer.invoice_prefix ?? ''}-${String(sequence).padStart(4, '0')}`,
    customer: customer.id,
    customer_name: customer.name ?? '',
    created,
    status: isPaid ? 'paid' : 'open',
    currency: 'gbp',
    total,
    lines: { data: lines },
    invoice_pdf: `${ledger.pagesUrl}/invoices/${id}`,
  });
  if (!isPaid) subscription.status = 'past_due';
}

/** Changes the number of seats, charging or crediting the rest of the year at once. */
export function changeQuantity(ledger: Ledger, subscription: Subscription, quantity: number): void {
  const [item] = subscription.items.data;
  const added = quantity - item.quantity;
  if (added === 0) return;

  const left =
    (item.current_period_end - ledger.now()) /
    (item.current_period_end - item.current_period_start);
  const time = added > 0 ? 'Remaining' : 'Unused';
  item.quantity = quantity;
  charge(ledger, subscription, [
    {
      description: `${time} time on ${Math.abs(added)} × ${item.description}`,
      amount: Math.round(added * item.price.unit_amount * left),
    },
  ]);
}

export function cancel(ledger: Ledger, subscription: Subscription): void {
  if (subscription.status === 'canceled') return;
  subscription.status = 'canceled';
  ledger.announce('customer.subscription.deleted', subscription);
}

/** Swaps a customer's card. One that works settles what is owed. */
export function changeCard(ledger: Ledger, customer: string, works: boolean): void {
  const { records } = ledger;
  const others = records.customersWithFailingCards.filter((each) => each !== customer);
  records.customersWithFailingCards = works ? others : [...others, customer];

  const owing = records.subscriptions.find(
    (each) => each.customer === customer && each.status === 'past_due',
  );
  if (!works || !owing) return;
  for (const invoice of records.invoices) {
    if (invoice.customer === customer) invoice.status = 'paid';
  }
  owing.status = 'active';
  ledger.announce('customer.subscription.updated', owing);
}

/** Renews or ends every subscription whose time has come. */
export function passTime(ledger: Ledger): void {
  for (const subscription of ledger.records.subscriptions) {
    const [item] = subscription.items.data;
    const nextChange = () => Math.min(subscription.cancel_at ?? Infinity, item.current_period_end);

    while (subscription.status !== 'canceled' && nextChange() <= ledger.now()) {
      if (nextChange() === subscription.cancel_at || subscription.status === 'past_due') {
        cancel(ledger, subscription);
      } else {
        item.current_period_start = item.current_period_end;
        item.current_period_end = aYearAfter(item.current_period_start);
        charge(ledger, subscription, [yearOf(item)], item.current_period_start);
        ledger.announce('customer.subscription.updated', subscription);
      }
    }
  }
  for (const checkout of ledger.records.checkouts) {
    if (checkout.status === 'open' && checkout.expires_at <= ledger.now()) {
      checkout.status = 'expired';
    }
  }
}
