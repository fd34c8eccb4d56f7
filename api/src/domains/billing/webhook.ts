import { eq } from 'drizzle-orm';
import type Stripe from 'stripe';
import { unlessUnknown, withStripe, type Context } from '../../kernel';
import { moveToNewCard, payOpenInvoices } from './follow-card';
import { selectSubscribers } from './subscribers';
import { syncSubscription } from './sync-subscription';
import { subscriptions } from './tables';

/** The events that Stripe's endpoint must send. */
export const WEBHOOK_EVENTS: Stripe.Event['type'][] = [
  'charge.dispute.closed',
  'charge.refunded',
  'checkout.session.completed',
  'customer.subscription.created',
  'customer.subscription.deleted',
  'customer.subscription.updated',
  'customer.updated',
  'invoice.paid',
  'invoice.payment_action_required',
  'invoice.payment_failed',
  'invoice.voided',
];

async function customerIn(context: Context, event: Stripe.Event): Promise<unknown> {
  if (event.type === 'customer.updated') return event.data.object.id;
  if (event.type === 'charge.dispute.closed') {
    const charge = event.data.object.charge as string;
    return (await withStripe(context, (stripe) => stripe.charges.retrieve(charge))).customer;
  }
  return 'customer' in event.data.object && event.data.object.customer;
}

/** An event says only whose subscription to read again, and whether they have a new card. */
async function follow(context: Context, event: Stripe.Event): Promise<unknown> {
  const customer = await customerIn(context, event);
  if (typeof customer !== 'string') return;
  const isTheirs = eq(subscriptions.paymentCustomerId, customer);
  const [tenant] = await selectSubscribers(context.db).where(isTheirs);
  if (!tenant) return;

  if (event.type === 'customer.updated') {
    const oldCard = event.data.previous_attributes?.invoice_settings?.default_payment_method;
    return oldCard !== undefined && moveToNewCard(context, tenant, customer);
  }
  const hasNewCard =
    event.type === 'customer.subscription.updated' &&
    event.data.previous_attributes?.default_payment_method !== undefined;
  return hasNewCard ? payOpenInvoices(context, tenant) : syncSubscription(context, tenant);
}

export const followStripeEvent = (context: Context, event: Stripe.Event) =>
  WEBHOOK_EVENTS.includes(event.type) && unlessUnknown(follow(context, event));
