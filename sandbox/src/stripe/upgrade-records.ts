import { byId } from './stripe-errors';
import {
  newId,
  type Charge,
  type Customer,
  type Dispute,
  type Invoice,
  type PaymentMethod,
  type Subscription,
} from './records';

interface SavedRecords {
  customers: Customer[];
  methods: PaymentMethod[];
  subscriptions: Subscription[];
  invoices: Invoice[];
  charges: Charge[];
  disputes: Dispute[];
  /** Only in the format of the first release, which had no payment methods. */
  customersWithFailingCards?: string[];
}

function addPaymentMethods(records: SavedRecords): void {
  const failing = records.customersWithFailingCards;
  if (!failing) return;
  delete records.customersWithFailingCards;

  for (const customer of records.customers) {
    const id = newId('pm');
    const madeFrom = failing.includes(customer.id) ? 'pm_card_chargeCustomerFail' : 'pm_card_visa';
    records.methods.push({ id, customer: customer.id, madeFrom });
    Object.assign(customer, { balance: 0, invoice_settings: { default_payment_method: id } });
  }
  records.subscriptions = records.subscriptions
    .filter(({ customer }) => records.customers.some(({ id }) => id === customer))
    .map((each) => ({ ...each, default_payment_method: null, discounts: [] }));

  records.invoices = records.invoices.flatMap((invoice) => {
    const subscription = records.subscriptions.findLast(
      ({ customer, created }) => customer === invoice.customer && created <= invoice.created,
    );
    if (!subscription) return [];
    const isProration = invoice.lines.data.some(({ description }) => / time on /.test(description));
    return {
      ...invoice,
      parent: { subscription_details: { subscription: subscription.id } },
      billing_reason: isProration ? 'subscription_update' : 'subscription_cycle',
      amount_due: Math.max(0, invoice.total),
      attempt_count: 1,
      next_payment_attempt: null,
    };
  });
}

function addPaymentFields(records: SavedRecords): void {
  const common = { currency: 'gbp', payment_intent: null };
  for (const charge of records.charges.filter((each) => !Object.hasOwn(each, 'paid'))) {
    const paid = charge.status === 'succeeded';
    Object.assign(charge, common, { paid, transfer_group: null, metadata: {} });
  }
  for (const dispute of records.disputes.filter((each) => !Object.hasOwn(each, 'amount'))) {
    const { amount, created } = byId(records.charges, dispute.charge);
    Object.assign(dispute, common, { amount, created, evidence_details: { due_by: null } });
  }
}

/** Fills in what a demo made by an earlier release lacks. */
export function upgradeRecords(records: SavedRecords): void {
  addPaymentMethods(records);
  addPaymentFields(records);
}
