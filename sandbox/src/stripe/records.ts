import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';

// Each record is the part of the SDK's own type that the stand-in fills in.

export type Customer = Pick<Stripe.Customer, 'id' | 'object' | 'name' | 'email' | 'invoice_prefix'>;

export type SubscriptionItem = Pick<
  Stripe.SubscriptionItem,
  'id' | 'current_period_start' | 'current_period_end'
> & { quantity: number; description: string; price: { unit_amount: number } };

export type Subscription = Pick<
  Stripe.Subscription,
  'id' | 'object' | 'created' | 'status' | 'cancel_at' | 'cancel_at_period_end'
> & { customer: string; items: { data: [SubscriptionItem] } };

export type Invoice = Pick<
  Stripe.Invoice,
  'id' | 'object' | 'number' | 'created' | 'status' | 'currency' | 'total' | 'invoice_pdf'
> & { customer: string; customer_name: string; lines: { data: InvoiceLine[] } };

export type InvoiceLine = Pick<Stripe.InvoiceLineItem, 'amount'> & { description: string };

export type CheckoutSession = Pick<
  Stripe.Checkout.Session,
  'id' | 'object' | 'status' | 'payment_status' | 'expires_at' | 'url'
> & {
  customer: string;
  success_url: string;
  cancel_url: string;
  order: { name: string; unitAmount: number; quantity: number; promotionCodeId?: string };
};

export type PortalSession = Pick<Stripe.BillingPortal.Session, 'id' | 'object' | 'url'> & {
  customer: string;
  return_url: string;
};

export type Event = Pick<Stripe.Event, 'id' | 'object' | 'type' | 'created'> & {
  data: { object: object };
};

/** An id that cannot be guessed, since hosted pages and PDFs need no login. */
export const newId = (prefix: string) => `${prefix}_test${randomBytes(12).toString('hex')}`;
