import * as z from 'zod';
import type { Contracts } from '../contract';
import { byGuid } from '../fields/id';
import { listOf } from '../list-request';
import { bookingInvoices } from './invoice';
import { invoiceDetailsForm, orderNumberForm } from './invoice-forms';
import { takings, year } from './tax';

const inYear = z.object({ year: year.optional() });

export const invoiceCalls = {
  'GET /invoices/forBooking': {
    summary: "A booking's invoices and credit notes",
    input: byGuid,
    output: bookingInvoices,
  },
  'GET /invoices/pdf': {
    summary: 'An invoice or a credit note as a PDF, by its own guid',
    input: byGuid,
    output: z.file(),
  },
  'POST /invoices/setOrderNumber': {
    summary: "Set the buyer's order number for a booking's invoices",
    input: byGuid.extend(orderNumberForm.shape),
    output: z.null(),
    invalidates: ['GET /invoices/forBooking'],
  },
  'POST /invoices/correct': {
    summary:
      "Credit a booking's invoices and issue one with today's details, if those have changed",
    input: byGuid,
    output: z.null(),
    invalidates: ['GET /invoices/forBooking'],
  },
  'GET /invoices/details': {
    summary: 'Who the current organisation is on an invoice',
    input: z.object({}),
    output: z.object({
      legalName: z.string().nullable(),
      address: z.string().nullable(),
      vatNumber: z.string().nullable(),
    }),
  },
  'POST /invoices/saveDetails': {
    summary: "Set the current organisation's name, address and VAT number for invoices to come",
    input: invoiceDetailsForm,
    output: z.null(),
    invalidates: [
      'GET /invoices/details',
      'GET /invoices/forBooking',
      'GET /enquiries/get',
      'GET /talent/athlete',
      'GET /users/getDashboardInformation',
    ],
  },
  'GET /tax/year': {
    summary: 'What the current player received in the year from 6 April, by default this one',
    input: inYear,
    output: z.object({ year, years: z.array(year), totals: takings }),
  },
  'GET /tax/yearCsv': {
    summary: "The current player's receipts in a tax year, as a CSV file",
    input: inYear,
    output: z.file(),
  },
  'GET /tax/sellers': {
    summary: 'What each player was paid in each quarter of a calendar year, by default this one',
    input: inYear.extend({ page: z.int().min(1).max(100_000).default(1) }),
    output: listOf(
      z.object({
        /** Null for the deleted accounts, which are counted together. */
        id: z.int().nullable(),
        name: z.string(),
        quarters: z.array(takings.extend({ quarter: z.int() })),
      }),
    ).extend({ year, years: z.array(year) }),
  },
  'GET /tax/sellersCsv': {
    summary: "Each player's totals by quarter, with their address and VAT number, as a CSV file",
    input: inYear,
    output: z.file(),
  },
} satisfies Contracts;
