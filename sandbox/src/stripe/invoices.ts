import { DAY, HOUR, SECOND } from '@touchline/shared/contracts';
import { openDispute } from './disputes';
import type { Ledger } from './ledger';
import { addCharge, MINIMUM_CHARGE } from './payments';
import { newId, type Invoice, type InvoiceLine, type Subscription } from './records';
import { byId } from './stripe-errors';
import { TEST_METHODS, type Outcome } from './test-methods';

const DRAFT_SECONDS = HOUR / SECOND;
const RETRY_SECONDS = (7 * DAY) / SECOND;

/** Whether the customer is said to be there, and whether they are, and pass 3-D Secure. */
export type Presence = 'off-session' | 'on-session' | 'approving';

const subscriptionIdOf = ({ parent }: Invoice) => parent.subscription_details.subscription;

export const invoicesOf = ({ records }: Ledger, { id }: Subscription) =>
  records.invoices.filter((invoice) => subscriptionIdOf(invoice) === id);

export const pendingChargeOf = ({ records }: Ledger, { id }: Invoice) =>
  records.charges.find(({ invoiceId, status }) => invoiceId === id && status === 'pending');

/** A subscription's status follows its latest invoice alone. */
function setStatus(ledger: Ledger, invoice: Invoice, status: 'active' | 'past_due') {
  const subscription = byId(ledger.records.subscriptions, subscriptionIdOf(invoice));
  const isLatest = invoicesOf(ledger, subscription).at(-1) === invoice;
  if (!isLatest || [status, 'canceled', 'paused'].includes(subscription.status)) return;
  const previous = { status: subscription.status };
  subscription.status = status;
  ledger.announce('customer.subscription.updated', subscription, previous);
}

export function closeInvoice(ledger: Ledger, invoice: Invoice, status: 'paid' | 'void'): void {
  Object.assign(invoice, { status, auto_advance: false, next_payment_attempt: null });
  ledger.announce(status === 'paid' ? 'invoice.paid' : 'invoice.voided', invoice);
  setStatus(ledger, invoice, 'active');
}

export function draftInvoice(
  ledger: Ledger,
  subscription: Subscription,
  details: { reason: Invoice['billing_reason']; lines: InvoiceLine[]; created: number },
): Invoice {
  const { reason, lines, created } = details;
  const { default_tax_rates = [] } = subscription;
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  const invoice: Invoice = {
    id: newId('in'),
    object: 'invoice',
    number: null,
    customer: subscription.customer,
    customer_name: byId(ledger.records.customers, subscription.customer).name ?? '',
    parent: { subscription_details: { subscription: subscription.id } },
    billing_reason: reason,
    created,
    status: 'draft',
    currency: 'gbp',
    total,
    default_tax_rates,
    total_taxes: default_tax_rates.map(({ percentage }) => ({
      amount: Math.round((total * percentage) / (100 + percentage)),
    })),
    amount_due: total,
    attempt_count: 0,
    auto_advance: true,
    next_payment_attempt: created + DRAFT_SECONDS,
    lines: { data: lines },
  };
  ledger.records.invoices.push(invoice);
  return invoice;
}

/** Numbers a draft. Credit, and a sum too small to charge, are carried in the customer's balance. */
function finalise({ records, pagesUrl }: Ledger, invoice: Invoice) {
  const customer = byId(records.customers, invoice.customer);
  const issued = records.invoices.filter((each) => each.customer === customer.id && each.number);
  const owed = invoice.total + customer.balance;
  invoice.amount_due = owed < MINIMUM_CHARGE ? 0 : owed;
  customer.balance = owed - invoice.amount_due;
  invoice.status = 'open';
  invoice.customer_address = customer.address;
  invoice.footer = customer.invoice_settings.footer;
  invoice.number = `${customer.invoice_prefix ?? ''}-${String(issued.length + 1).padStart(4, '0')}`;
  invoice.invoice_pdf = `${pagesUrl}/invoices/${invoice.id}`;
  invoice.hosted_invoice_url = `${pagesUrl}/pay/${invoice.id}`;
}

function outcomeOf({ records }: Ledger, invoice: Invoice, presence: Presence, methodId?: string) {
  const id =
    methodId ??
    byId(records.subscriptions, subscriptionIdOf(invoice)).default_payment_method ??
    byId(records.customers, invoice.customer).invoice_settings.default_payment_method;
  if (!id) return 'declined';
  const { onSession, offSession } = TEST_METHODS[byId(records.methods, id).madeFrom];
  const outcome: Outcome = presence === 'off-session' ? offSession : onSession;
  return outcome === 'needs-approval' && presence === 'approving' ? 'succeeded' : outcome;
}

/** Tries to take an open invoice's money, and says whether that has worked so far. */
export function pay(
  ledger: Ledger,
  invoice: Invoice,
  { presence, methodId, at }: { presence: Presence; methodId?: string; at?: number },
): boolean {
  const outcome = outcomeOf(ledger, invoice, presence, methodId);
  if (outcome === 'declined' || outcome === 'needs-approval') {
    const isDeclined = outcome === 'declined';
    ledger.announce(
      isDeclined ? 'invoice.payment_failed' : 'invoice.payment_action_required',
      invoice,
    );
    setStatus(ledger, invoice, 'past_due');
    return false;
  }

  const charge = addCharge(ledger, outcome, {
    customer: invoice.customer,
    invoiceId: invoice.id,
    created: at ?? ledger.now(invoice.customer),
    amount: invoice.amount_due,
  });
  if (outcome === 'processing') {
    // The subscription is active from now on, even if the debit bounces.
    invoice.next_payment_attempt = null;
    setStatus(ledger, invoice, 'active');
    return true;
  }
  closeInvoice(ledger, invoice, 'paid');
  if (outcome === 'disputed') openDispute(ledger, charge);
  return true;
}

/** One of Stripe's own attempts at an invoice, which it repeats later if it fails. */
export function collect(ledger: Ledger, invoice: Invoice, presence: Presence, at: number): void {
  if (invoice.status === 'draft') finalise(ledger, invoice);
  invoice.attempt_count += 1;
  invoice.next_payment_attempt = at + RETRY_SECONDS;
  if (invoice.amount_due === 0) closeInvoice(ledger, invoice, 'paid');
  else pay(ledger, invoice, { presence, at });
}

export function stopCollecting(invoice: Invoice): void {
  Object.assign(invoice, { auto_advance: false, next_payment_attempt: null });
}
