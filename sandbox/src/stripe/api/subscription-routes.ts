import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Ledger } from '../ledger';
import { newId, type Subscription } from '../records';
import { byId } from '../stripe-errors';
import { cancel, changeQuantity, subscribe } from '../subscriptions';
import { count, expanding, page, pageOf, yearlyPrice, type WithId } from './parameters';
import { taxRatesWith } from './tax-rate-routes';

const search = page.extend({
  customer: z.string(),
  status: z.literal('all').optional(),
  expand: expanding('data.discounts.source.coupon').optional(),
});

const newSubscription = z.strictObject({
  customer: z.string(),
  default_payment_method: z.string(),
  items: z.tuple([
    z.strictObject({ price_data: z.strictObject({ ...yearlyPrice, product: z.string() }) }),
  ]),
});

const subscriptionChange = z.union([
  z.strictObject({ cancel_at_period_end: z.stringbool() }),
  z.strictObject({ cancel_at: z.union([z.literal('').transform(() => null), count]) }),
  z.strictObject({ default_payment_method: z.string() }),
  z.strictObject({
    default_tax_rates: z.union([z.literal('').transform(() => []), z.array(z.string())]),
  }),
  z.strictObject({
    items: z.tuple([z.strictObject({ id: z.string(), quantity: count.min(0) })]),
    proration_behavior: z.literal('always_invoice'),
    off_session: z.stringbool().default(false),
  }),
]);

export function addSubscriptionRoutes(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;

  function running(id: string): Subscription {
    const subscription = byId(records.subscriptions, id);
    if (subscription.status === 'canceled') throw new Error('This subscription is canceled.');
    return subscription;
  }

  function ownMethod(customer: string, id: string) {
    const own = records.methods.filter((each) => each.customer === customer);
    return byId(own, id, 'default_payment_method').id;
  }

  function update(subscription: Subscription, changes: Partial<Subscription>) {
    const previous = Object.entries(subscription).filter(([name]) => name in changes);
    Object.assign(subscription, changes);
    ledger.announce('customer.subscription.updated', subscription, Object.fromEntries(previous));
    return subscription;
  }

  app.get('/v1/subscriptions', ({ query }) => {
    const { customer, status, expand, ...rest } = search.parse(query);
    byId(records.customers, customer, 'customer');
    const found = records.subscriptions
      .filter((each) => each.customer === customer && (status ?? each.status !== 'canceled'))
      .map((each) => (expand ? each : { ...each, discounts: each.discounts.map(({ id }) => id) }));
    return pageOf(found, rest);
  });

  app.post('/v1/products', ({ body }) => {
    const product = { id: newId('prod'), ...z.strictObject({ name: z.string() }).parse(body) };
    records.products.push(product);
    return product;
  });

  app.post('/v1/subscriptions', ({ body }) => {
    const { customer, default_payment_method, items } = newSubscription.parse(body);
    const { product, unit_amount: unitAmount } = items[0].price_data;
    const { name } = byId(records.products, product, 'items');
    const methodId = ownMethod(
      ledger.liveCustomer(customer, 'customer').id,
      default_payment_method,
    );
    const payer = { customer, methodId, presence: 'on-session' } as const;
    return subscribe(ledger, { name, unitAmount, quantity: 1 }, payer);
  });

  app.post<WithId>('/v1/subscriptions/:id', ({ params, body }) => {
    const subscription = running(params.id);
    const change = subscriptionChange.parse(body);
    if ('items' in change) {
      const [{ id, quantity }] = change.items;
      byId(subscription.items.data, id, 'items');
      const presence = change.off_session ? 'off-session' : 'on-session';
      changeQuantity(ledger, subscription, quantity, presence);
      return update(subscription, {});
    }
    if ('default_payment_method' in change) {
      const id = ownMethod(subscription.customer, change.default_payment_method);
      return id === subscription.default_payment_method
        ? subscription
        : update(subscription, change);
    }
    if ('default_tax_rates' in change) {
      const default_tax_rates = taxRatesWith(ledger, change.default_tax_rates);
      return update(subscription, { default_tax_rates });
    }
    if ('cancel_at' in change)
      return update(subscription, { ...change, cancel_at_period_end: false });
    const periodEnd = subscription.items.data[0].current_period_end;
    const cancel_at = change.cancel_at_period_end ? periodEnd : null;
    return update(subscription, { ...change, cancel_at });
  });

  app.post<WithId>('/v1/subscriptions/:id/pause', ({ params }) =>
    update(running(params.id), { status: 'paused' }),
  );

  app.delete<WithId>('/v1/subscriptions/:id', ({ params }) => {
    const subscription = running(params.id);
    cancel(ledger, subscription);
    return subscription;
  });
}
