import { DAY, SECOND } from '@touchline/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Ledger } from '../ledger';
import { expireCheckout } from '../payments';
import { checkPromotion, PROMOTION_CODES } from '../promotion-codes';
import { newId, type CheckoutSession } from '../records';
import { byId } from '../stripe-errors';
import { count, expanding, yearlyPrice, type WithId } from './parameters';
import { addPaymentCheckout, newPaymentCheckout } from './payment-checkout';
import { addReadRoutes } from './read-routes';
import { taxRatesWith } from './tax-rate-routes';

const codeSearch = z.strictObject({
  code: z.string(),
  active: z.stringbool(),
  expand: expanding(
    'data.promotion.coupon.applies_to',
    'data.promotion.coupon.currency_options',
    'data.restrictions.currency_options',
  ),
});

const newCheckout = z.strictObject({
  mode: z.literal('subscription'),
  customer: z.string(),
  success_url: z.url(),
  cancel_url: z.url(),
  allowed_payment_method_types: z.array(z.enum(['card', 'bacs_debit'])).optional(),
  billing_address_collection: z.literal('required').optional(),
  customer_update: z.strictObject({ address: z.literal('auto') }).optional(),
  subscription_data: z.strictObject({ default_tax_rates: z.array(z.string()) }).optional(),
  discounts: z.tuple([z.strictObject({ promotion_code: z.string() })]).optional(),
  line_items: z.tuple([
    z.strictObject({
      quantity: count.min(1),
      price_data: z.strictObject({
        ...yearlyPrice,
        product_data: z.strictObject({ name: z.string() }),
      }),
    }),
  ]),
});

export function addCheckoutRoutes(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;

  app.get('/v1/promotion_codes', ({ query }) => {
    const { code, active } = codeSearch.parse(query);
    const data = PROMOTION_CODES.filter(
      (each) => each.code === code.toUpperCase() && each.active === active,
    );
    return { object: 'list', data, has_more: false };
  });

  app.post('/v1/checkout/sessions', ({ body }) => {
    const wanted = z.discriminatedUnion('mode', [newCheckout, newPaymentCheckout]).parse(body);
    if (wanted.mode === 'payment') return addPaymentCheckout(ledger, wanted);

    const { line_items, discounts, subscription_data, customer_update, ...given } = wanted;
    const [{ quantity, price_data }] = line_items;
    const order = {
      name: price_data.product_data.name,
      unitAmount: price_data.unit_amount,
      quantity,
      promotionCodeId: discounts?.[0].promotion_code,
      taxRates: taxRatesWith(ledger, subscription_data?.default_tax_rates),
    };
    checkPromotion(ledger, ledger.liveCustomer(given.customer, 'customer').id, order);

    const id = newId('cs');
    const checkout: CheckoutSession = {
      allowed_payment_method_types: null,
      ...given,
      id,
      object: 'checkout.session',
      created: ledger.now(),
      payment_intent: null,
      status: 'open',
      payment_status: 'unpaid',
      amount_subtotal: quantity * order.unitAmount,
      expires_at: ledger.now() + DAY / SECOND,
      url: `${ledger.pagesUrl}/checkout/${id}`,
      order,
      savesAddress: Boolean(given.billing_address_collection && customer_update),
    };
    records.checkouts.push(checkout);
    return checkout;
  });

  const all = () => [...records.checkouts, ...records.paymentCheckouts];
  const filters = ['customer', 'status', 'payment_intent'] as const;
  addReadRoutes(app, ledger, '/v1/checkout/sessions', all, [...filters]);

  app.post<WithId>('/v1/checkout/sessions/:id/expire', ({ params }) => {
    const checkout = byId(all(), params.id);
    if (checkout.status !== 'open') throw new Error('Only an open session can be expired.');
    expireCheckout(ledger, checkout);
    return checkout;
  });
}
