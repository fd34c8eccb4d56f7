import * as z from 'zod';

// Strict, so that a parameter the stand-in does not model is refused rather than ignored.

const count = z.coerce.number().int();

export const listParameters = z.strictObject({
  customer: z.string(),
  status: z.string().optional(),
  limit: count.min(1).max(100).default(10),
  starting_after: z.string().optional(),
});

export const promotionCodeParameters = z.strictObject({
  code: z.string(),
  active: z.stringbool(),
  expand: z.tuple([z.literal('data.promotion.coupon')]),
});

export const customerParameters = z.strictObject({
  name: z.string(),
  email: z.email(),
  metadata: z.record(z.string(), z.string()).optional(),
});

export const checkoutParameters = z.strictObject({
  mode: z.literal('subscription'),
  customer: z.string(),
  success_url: z.url(),
  cancel_url: z.url(),
  discounts: z.tuple([z.strictObject({ promotion_code: z.string() })]).optional(),
  line_items: z.tuple([
    z.strictObject({
      quantity: count.min(1),
      price_data: z.strictObject({
        currency: z.literal('gbp'),
        unit_amount: count.min(0),
        recurring: z.strictObject({ interval: z.literal('year') }),
        product_data: z.strictObject({ name: z.string() }),
      }),
    }),
  ]),
});

export const portalParameters = z.strictObject({ customer: z.string(), return_url: z.url() });

export const subscriptionParameters = z.union([
  z.strictObject({ cancel_at_period_end: z.stringbool() }),
  z.strictObject({ cancel_at: z.union([z.literal('').transform(() => null), count]) }),
  z.strictObject({
    items: z.tuple([z.strictObject({ id: z.string(), quantity: count.min(0) })]),
    proration_behavior: z.literal('always_invoice'),
  }),
]);
