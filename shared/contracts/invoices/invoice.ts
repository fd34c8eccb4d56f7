import * as z from 'zod';

const instant = z.iso.datetime();

const party = z.object({
  name: z.string(),
  address: z.string().nullable(),
  companyNumber: z.string().nullable(),
  vatNumber: z.string().nullable(),
});

const seller = party.extend({ email: z.string(), paymentDetails: z.string().nullable() });
export type Seller = z.output<typeof seller>;

const buyer = party.extend({ orderNumber: z.string().nullable() });
export type Buyer = z.output<typeof buyer>;

/** An invoice or a credit note, as it was issued. A credit note's amounts are positive too. */
export const invoice = z.object({
  guid: z.string(),
  kind: z.enum(['invoice', 'creditNote']),
  number: z.string(),
  issuedAt: instant,
  /** Null on a credit note. */
  dueAt: instant.nullable(),
  /** Null once the name of a deleted account has been erased. */
  seller: seller.nullable(),
  buyer: buyer.nullable(),
  job: z.object({
    reference: z.string(),
    topic: z.string(),
    startsAt: instant,
    place: z.string(),
    isPaidByCard: z.boolean(),
  }),
  /** Why it was issued, unless it is simply the invoice for the booking. */
  reason: z.string().nullable(),
  feePence: z.int(),
  travelPence: z.int(),
  vatPercent: z.int(),
  vatPence: z.int(),
});
export type Invoice = z.output<typeof invoice>;

/** A booking's invoices and credit notes, oldest first, and what they still lack. */
export const bookingInvoices = z.object({
  invoices: z.array(invoice),
  orderNumber: z.string().nullable(),
  /** Whether the reader's organisation has given its address. */
  hasAddress: z.boolean(),
  /** Either side's details have changed since the invoice, so a corrected one can be issued. */
  isOutdated: z.boolean(),
  /** How long after completion a direct payment is due. */
  dueDays: z.int(),
});
export type BookingInvoices = z.output<typeof bookingInvoices>;
