import type Stripe from 'stripe';
import type { InvoiceLine } from './records';

// The records of one-off payments and of Connect, each a part of the SDK's own type.

export type Metadata = Stripe.Metadata;

/** What a payment intent is made with, and hands on to its charges. */
export interface PaymentDetails {
  description: string | null;
  receipt_email: string | null;
  transfer_group: string | null;
  metadata: Metadata;
}

export type PaymentIntent = PaymentDetails &
  Pick<
    Stripe.PaymentIntent,
    'id' | 'object' | 'created' | 'status' | 'amount' | 'amount_received' | 'currency'
  > & { latest_charge: string | null; last_payment_error: { code: string } | null };

export type PaymentCheckout = Pick<
  Stripe.Checkout.Session,
  | 'id'
  | 'object'
  | 'created'
  | 'status'
  | 'payment_status'
  | 'expires_at'
  | 'url'
  | 'currency'
  | 'client_reference_id'
  | 'customer_email'
  | 'allowed_payment_method_types'
> & {
  mode: 'payment';
  customer: null;
  amount_total: number;
  metadata: Metadata;
  /** Null until a card is first tried. */
  payment_intent: string | null;
  success_url: string;
  cancel_url: string;
  lines: InvoiceLine[];
  intentDetails: PaymentDetails;
};

export type Refund = Pick<
  Stripe.Refund,
  'id' | 'object' | 'created' | 'amount' | 'currency' | 'reason' | 'failure_reason'
> & {
  status: 'succeeded' | 'failed';
  charge: string;
  payment_intent: string | null;
  metadata: Metadata;
};

export type Reversal = Pick<
  Stripe.TransferReversal,
  'id' | 'object' | 'created' | 'amount' | 'currency' | 'metadata'
> & { transfer: string };

export type Transfer = Pick<
  Stripe.Transfer,
  | 'id'
  | 'object'
  | 'created'
  | 'amount'
  | 'amount_reversed'
  | 'reversed'
  | 'currency'
  | 'description'
  | 'transfer_group'
  | 'metadata'
> & {
  destination: string;
  source_transaction: string | null;
  reversals: { object: 'list'; data: Reversal[]; has_more: false };
};

export type Requirements = Pick<
  Stripe.Account.Requirements,
  'disabled_reason' | 'current_deadline' | 'errors'
> &
  Record<'currently_due' | 'eventually_due' | 'past_due' | 'pending_verification', string[]>;

export type Account = Pick<
  Stripe.Account,
  | 'id'
  | 'object'
  | 'email'
  | 'country'
  | 'business_type'
  | 'details_submitted'
  | 'charges_enabled'
  | 'payouts_enabled'
> & {
  created: number;
  controller: Stripe.AccountCreateParams.Controller;
  business_profile: { name?: string };
  capabilities: { transfers?: Stripe.Account.Capabilities['transfers'] };
  requirements: Requirements;
  metadata: Metadata;
  /** How much has left its balance for its bank. */
  paidOut: number;
  /** When the check that is under way will pass. */
  verifiedAt?: number;
  deleted?: true;
};

/** A link to hosted onboarding or to the Express dashboard. It opens once. */
export interface AccountLink {
  id: string;
  account: string;
  expires_at: number;
  refresh_url?: string;
  return_url?: string;
  /** Names the page that opening it led to. */
  visit?: string;
}

/** The reply that a request with this idempotency key was given. */
export interface KeptReply {
  key: string;
  created: number;
  request: string;
  statusCode: number;
  payload: string;
}
