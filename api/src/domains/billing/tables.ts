import { boolean, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../kernel/tables';
import { tenants } from '../identity/tables';

const tenantId = () =>
  integer()
    .notNull()
    .references(() => tenants.id, { onDelete: 'cascade' });

/** Every organisation has one, even if it never pays. */
export const subscriptions = pgTable('subscriptions', {
  tenantId: tenantId().primaryKey(),
  isTrialing: boolean().notNull().default(false),
  trialEndDate: instant(),
  /** Stripe's word for it. Null until the first payment. */
  subscriptionStatus: text(),
  cancelAtPeriodEnd: boolean().notNull().default(false),
  currentPeriodEndDate: instant(),
  graceEndDate: instant(),
  paymentCustomerId: text().unique(),
  paidByClub: boolean().notNull().default(false),
});
export type Subscription = typeof subscriptions.$inferSelect;

/** What was last read from Stripe about a customer, beyond what `subscriptions` holds. */
export const billingAccounts = pgTable('billing_accounts', {
  tenantId: tenantId().primaryKey(),
  subscriptionId: text(),
  seats: integer(),
  seatPence: integer(),
  /** What the next year will cost, after any discount. */
  renewalPence: integer(),
  /** The VAT that its invoices show within the price. */
  vatPercent: integer().notNull().default(0),
  /** A charge for added seats has been unpaid since then. */
  seatsUnpaidSince: instant(),
  /** The address, and the footer for invoices, that Stripe was last given. */
  customerEmail: text(),
  invoiceFooter: text().notNull().default(''),
  /** Readings of Stripe are numbered as they start, so that a slow one cannot undo a later one. */
  readingsStarted: integer().notNull().default(0),
  readingApplied: integer().notNull().default(0),
});

/** The mail that has gone out about each deadline, so that it goes once. */
export const billingNotices = pgTable(
  'billing_notices',
  { tenantId: tenantId(), kind: text().notNull(), deadline: instant().notNull() },
  (table) => [primaryKey({ columns: [table.tenantId, table.kind, table.deadline] })],
);

/** The customers of deleted organisations, kept until Stripe has deleted them too. */
export const closedCustomers = pgTable('closed_customers', { id: text().primaryKey() });
