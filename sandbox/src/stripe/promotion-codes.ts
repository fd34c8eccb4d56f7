import type Stripe from 'stripe';

type Coupon = Pick<Stripe.Coupon, 'valid' | 'percent_off' | 'amount_off'>;
type PromotionCode = Pick<Stripe.PromotionCode, 'id' | 'code' | 'active' | 'customer'> & {
  promotion: { type: 'coupon'; coupon: Coupon };
};

const promotionCode = (code: string, coupon: Partial<Coupon>): PromotionCode => ({
  id: `promo_test${code}`,
  code,
  active: coupon.valid ?? true,
  customer: null,
  promotion: {
    type: 'coupon',
    coupon: { valid: true, percent_off: null, amount_off: null, ...coupon },
  },
});

/** The codes that the stand-in knows. Each discounts the first invoice only. */
export const PROMOTION_CODES = [
  promotionCode('KICKOFF25', { percent_off: 25 }),
  promotionCode('TENNER', { amount_off: 1000 }),
  promotionCode('LASTSEASON', { percent_off: 50, valid: false }),
];
