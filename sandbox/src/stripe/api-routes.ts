import { DAY, SECOND } from '@touchline/shared/contracts';
import type { FastifyInstance } from 'fastify';
import { byId, type Ledger } from './ledger';
import * as parameters from './parameters';
import { PROMOTION_CODES } from './promotion-codes';
import { newId, type CheckoutSession, type Customer, type PortalSession } from './records';
import { cancel, changeQuantity } from './subscriptions';

export interface WithId {
  Params: { id: string };
}

/** One page of a customer's records, newest first. */
function pageOf(records: { id: string; customer: string; status: unknown }[], query: unknown) {
  const {
    customer,
    status = 'all',
    limit,
    starting_after,
  } = parameters.listParameters.parse(query);
  const all = records
    .filter((each) => each.customer === customer && (status === 'all' || each.status === status))
    .reverse();
  const start = all.findIndex(({ id }) => id === starting_after) + 1;
  const data = all.slice(start, start + limit);
  return { object: 'list', data, has_more: start + limit < all.length };
}

/** The part of Stripe's API that the product calls. */
export function addApiRoutes(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;

  app.post('/v1/customers', ({ body }) => {
    const { name, email } = parameters.customerParameters.parse(body);
    const id = newId('cus');
    const invoice_prefix = id.slice(-8).toUpperCase();
    const customer: Customer = { id, object: 'customer', name, email, invoice_prefix };
    records.customers.push(customer);
    return customer;
  });

  app.delete<WithId>('/v1/customers/:id', ({ params }) => {
    const customer = byId(records.customers, params.id);
    for (const each of records.subscriptions)
      if (each.customer === customer.id) cancel(ledger, each);
    records.checkouts = records.checkouts.filter((each) => each.customer !== customer.id);
    records.customers = records.customers.filter((each) => each !== customer);
    return { id: customer.id, object: 'customer', deleted: true };
  });

  app.get('/v1/promotion_codes', ({ query }) => {
    const { code, active } = parameters.promotionCodeParameters.parse(query);
    const data = PROMOTION_CODES.filter(
      (each) => each.code === code.toUpperCase() && each.active === active,
    );
    return { object: 'list', data, has_more: false };
  });

  app.post('/v1/checkout/sessions', ({ body }) => {
    const { customer, line_items, discounts, success_url, cancel_url } =
      parameters.checkoutParameters.parse(body);
    const [{ quantity, price_data }] = line_items;
    const id = newId('cs');
    const checkout: CheckoutSession = {
      id,
      object: 'checkout.session',
      customer: byId(records.customers, customer).id,
      status: 'open',
      payment_status: 'unpaid',
      expires_at: ledger.now() + DAY / SECOND,
      url: `${ledger.pagesUrl}/checkout/${id}`,
      success_url,
      cancel_url,
      order: {
        name: price_data.product_data.name,
        unitAmount: price_data.unit_amount,
        quantity,
        promotionCodeId: discounts && byId(PROMOTION_CODES, discounts[0].promotion_code).id,
      },
    };
    records.checkouts.push(checkout);
    return checkout;
  });

  app.get('/v1/checkout/sessions', ({ query }) => pageOf(records.checkouts, query));
  app.get<WithId>('/v1/checkout/sessions/:id', ({ params }) => byId(records.checkouts, params.id));
  app.post<WithId>('/v1/checkout/sessions/:id/expire', ({ params }) => {
    const checkout = byId(records.checkouts, params.id);
    if (checkout.status === 'open') checkout.status = 'expired';
    return checkout;
  });

  app.post('/v1/billing_portal/sessions', ({ body }) => {
    const id = newId('bps');
    const portal: PortalSession = {
      ...parameters.portalParameters.parse(body),
      id,
      object: 'billing_portal.session',
      url: `${ledger.pagesUrl}/portal/${id}`,
    };
    records.portals.push(portal);
    return portal;
  });

  app.get('/v1/invoices', ({ query }) => pageOf(records.invoices, query));
  app.get('/v1/subscriptions', ({ query }) => pageOf(records.subscriptions, query));

  app.post<WithId>('/v1/subscriptions/:id', ({ params, body }) => {
    const subscription = byId(records.subscriptions, params.id);
    const change = parameters.subscriptionParameters.parse(body);
    if (subscription.status === 'canceled') {
      throw new Error('A canceled subscription cannot be updated.');
    }
    if ('items' in change) {
      changeQuantity(ledger, subscription, change.items[0].quantity);
    } else if ('cancel_at' in change) {
      Object.assign(subscription, { ...change, cancel_at_period_end: false });
    } else {
      const periodEnd = subscription.items.data[0].current_period_end;
      const cancel_at = change.cancel_at_period_end ? periodEnd : null;
      Object.assign(subscription, { ...change, cancel_at });
    }
    ledger.announce('customer.subscription.updated', subscription);
    return subscription;
  });

  app.delete<WithId>('/v1/subscriptions/:id', ({ params }) => {
    const subscription = byId(records.subscriptions, params.id);
    cancel(ledger, subscription);
    return subscription;
  });
}
