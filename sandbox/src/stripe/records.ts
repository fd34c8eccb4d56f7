import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import type { TestMethod } from './test-methods';

// Each record is the part of the SDK's own type that the stand-in fills in.

export type Customer = Pick<
  Stripe.Customer,
  'id' | 'object' | 'name' | 'email' | 'invoice_prefix' | 'balance'
> & {
  invoice_settings: { default_payment_method: string | null; footer?: string };
  address?: Stripe.Address;
  test_clock?: string;
  deleted?: true;
};

export interface PaymentMethod {
  id: string;
  customer: string;
  madeFrom: TestMethod;
}

export type Coupon = Pick<
  Stripe.Coupon,
  'percent_off' | 'amount_off' | 'currency' | 'duration' | 'duration_in_months' | 'applies_to'
> & { valid: boolean };

type Discount = Pick<Stripe.Discount, 'id' | 'end'> & { source: { coupon: Coupon } };

export type TaxRate = Pick<
  Stripe.TaxRate,
  'id' | 'active' | 'display_name' | 'percentage' | 'inclusive' | 'tax_type' | 'country'
>;

type SubscriptionItem = Pick<
  Stripe.SubscriptionItem,
  'id' | 'current_period_start' | 'current_period_end'
> & { quantity: number; description: string; price: { unit_amount: number } };

export type Subscription = Pick<
  Stripe.Subscription,
  'id' | 'object' | 'created' | 'status' | 'cancel_at' | 'cancel_at_period_end'
> & {
  customer: string;
  default_payment_method: string | null;
  default_tax_rates?: TaxRate[];
  discounts: Discount[];
  items: { data: [SubscriptionItem] };
};

export type Invoice = Pick<
  Stripe.Invoice,
  | 'id'
  | 'object'
  | 'number'
  | 'created'
  | 'status'
  | 'billing_reason'
  | 'currency'
  | 'total'
  | 'amount_due'
  | 'attempt_count'
  | 'auto_advance'
  | 'next_payment_attempt'
  | 'invoice_pdf'
  | 'hosted_invoice_url'
> & {
  customer: string;
  customer_name: string;
  customer_address?: Stripe.Address;
  default_tax_rates?: TaxRate[];
  total_taxes?: Pick<Stripe.Invoice.TotalTax, 'amount'>[];
  footer?: string;
  parent: { subscription_details: { subscription: string } };
  lines: { data: InvoiceLine[] };
};

export type InvoiceLine = Pick<Stripe.InvoiceLineItem, 'amount'> & { description: string };

export type Charge = Pick<
  Stripe.Charge,
  | 'id'
  | 'object'
  | 'created'
  | 'status'
  | 'paid'
  | 'currency'
  | 'amount'
  | 'amount_refunded'
  | 'refunded'
  | 'disputed'
  | 'transfer_group'
  | 'metadata'
> & { customer: string | null; payment_intent: string | null; invoiceId?: string };

export type Dispute = Pick<
  Stripe.Dispute,
  'id' | 'object' | 'created' | 'status' | 'amount' | 'currency' | 'reason' | 'is_charge_refundable'
> & { charge: string; payment_intent: string | null; evidence_details: { due_by: number | null } };

export interface Order {
  name: string;
  unitAmount: number;
  quantity: number;
  promotionCodeId?: string;
  taxRates?: TaxRate[];
}

export type CheckoutSession = Pick<
  Stripe.Checkout.Session,
  | 'id'
  | 'object'
  | 'status'
  | 'payment_status'
  | 'expires_at'
  | 'url'
  | 'created'
  | 'payment_intent'
  | 'amount_subtotal'
  | 'allowed_payment_method_types'
> & {
  customer: string;
  success_url: string;
  cancel_url: string;
  order: Order;
  savesAddress?: boolean;
};

export type PortalSession = Pick<Stripe.BillingPortal.Session, 'id' | 'object' | 'url'> & {
  customer: string;
  return_url: string;
};

export type Product = Pick<Stripe.Product, 'id' | 'name'>;

export type TestClock = Pick<Stripe.TestHelpers.TestClock, 'id' | 'frozen_time' | 'status'>;

export type Event = Pick<
  Stripe.Event,
  'id' | 'object' | 'type' | 'created' | 'livemode' | 'account'
> & {
  data: { object: object; previous_attributes?: object };
};

/** An id that cannot be guessed, since hosted pages and PDFs need no login. */
export const newId = (prefix: string) => `${prefix}_test${randomBytes(12).toString('hex')}`;
