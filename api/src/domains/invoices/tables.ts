import type { Buyer, Invoice, Seller } from '@touchline/shared/contracts/invoices/invoice';
import { index, integer, jsonb, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { guid, identity, instant } from '../../kernel/tables';
import { enquiries } from '../bookings/tables';
import { tenants } from '../identity/tables';

const enquiryId = () =>
  integer()
    .notNull()
    .references(() => enquiries.id);

/** Who an organisation is on the invoices to come. */
export const invoiceDetails = pgTable('invoice_details', {
  tenantId: integer()
    .primaryKey()
    .references(() => tenants.id, { onDelete: 'cascade' }),
  legalName: text(),
  address: text().notNull(),
});

/** The last number that each seller has used. It outlives the account, whose invoices may yet be credited. */
export const invoiceSeries = pgTable(
  'invoice_series',
  {
    sellerId: integer().notNull(),
    kind: text().$type<Invoice['kind']>().notNull(),
    lastNumber: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.sellerId, table.kind] })],
);

/** Invoices and credit notes. A trigger refuses every change but the erasing of a party. */
export const invoices = pgTable(
  'invoices',
  {
    id: identity(),
    guid: guid(),
    enquiryId: enquiryId(),
    /** Names the series, so it stays when the account goes. */
    sellerId: integer().notNull(),
    kind: text().$type<Invoice['kind']>().notNull(),
    number: text().notNull().unique(),
    issuedAt: instant().notNull(),
    dueAt: instant(),
    seller: jsonb().$type<Seller>(),
    buyer: jsonb().$type<Buyer>(),
    job: jsonb().$type<Invoice['job']>().notNull(),
    reason: text(),
    feePence: integer().notNull(),
    travelPence: integer().notNull(),
    vatPercent: smallint().notNull(),
    vatPence: integer().notNull(),
  },
  (table) => [index().on(table.enquiryId)],
);
export type StoredInvoice = typeof invoices.$inferSelect;

/** What can change about the invoicing of one booking. */
export const bookingInvoicing = pgTable(
  'booking_invoicing',
  {
    enquiryId: enquiryId().primaryKey(),
    orderNumber: text(),
    /** The player's, as it was when the booking was agreed with VAT. */
    vatNumber: text(),
    remindAt: instant(),
    remindersSent: smallint().notNull().default(0),
    eraseSellerAt: instant(),
    eraseBuyerAt: instant(),
  },
  (table) => [
    index().on(table.remindAt),
    index().on(table.eraseSellerAt),
    index().on(table.eraseBuyerAt),
  ],
);

/** The months whose notes of club shares have gone out. */
export const shareNotes = pgTable('share_notes', { month: text().primaryKey() });
