import * as z from 'zod';
import type { Contracts } from '../contract';
import { id } from '../fields/id';
import { listOf } from '../list-request';
import * as paths from '../paths';
import { subscription } from './subscription';

const promotionalCode = z
  .string('Please enter a promotion code')
  .trim()
  .min(1, 'Please enter a promotion code')
  .max(100, 'A promotion code has at most 100 characters');

const providerId = z.string().regex(/^\w{1,255}$/, 'This is not an id of the payment provider');

/** The pages that the payment provider may send someone back to. */
const returnPath = z
  .enum([paths.payments, paths.clubSetup, paths.partnership])
  .default(paths.payments);

const invoice = z.object({
  id: z.string(),
  invoiceNumber: z.string().nullable(),
  created: z.iso.datetime(),
  status: z.string(),
  currency: z.string(),
  /** In the currency's minor unit. */
  total: z.int(),
  /** The VAT within the total, if there is any. */
  vatPence: z.int().optional(),
  invoicePdf: z.string().nullable(),
  /** What an open invoice asks for, after any credit. */
  duePence: z.int().optional(),
  /** Where an open invoice is paid. Only an Administrator is given it. */
  paymentUrl: z.string().optional(),
});

export const billingCalls = {
  'GET /payments/getPlan': {
    summary: "A player's yearly price and the length of their trial",
    input: z.object({}),
    output: z.object({ annualPricePence: z.int(), trialDays: z.int() }),
  },
  'GET /payments/getSubscription': {
    summary: "The current organisation's subscription and its price",
    input: z.object({}),
    output: subscription,
  },
  'POST /payments/validatePromotionalCode': {
    summary: 'What a year costs with a promotion code',
    input: z.object({ code: promotionalCode }),
    output: z.object({
      code: z.string(),
      discountPence: z.int(),
      totalPence: z.int(),
      /** How many yearly payments it lowers. Null is all of them. */
      years: z.int().nullish(),
    }),
  },
  'POST /payments/createCheckoutSession': {
    summary: "Starts paying for a player's subscription, or for a club's seats under option 1",
    input: z.object({ promotionalCode: promotionalCode.optional(), returnPath }),
    output: z.object({ sessionId: z.string(), url: z.string() }),
  },
  'POST /payments/validateSession': {
    summary: 'Confirms a checkout on the way back from it, without waiting for the webhook',
    input: z.object({ sessionId: providerId }),
    output: z.object({ paid: z.boolean() }),
    invalidates: [
      'GET /tenants/getCurrentTenantStatus',
      'GET /payments/getSubscription',
      'POST /payments/getInvoices',
      'GET /clubs/getClub',
    ],
  },
  'POST /payments/createPortalSession': {
    summary: "Opens the payment provider's page for changing the card",
    input: z.object({}),
    output: z.object({ url: z.string() }),
  },
  'POST /payments/getInvoices': {
    summary: "The current organisation's invoices, newest first",
    input: z.object({ paymentCustomerId: providerId.nullish() }),
    output: listOf(invoice),
  },
  'POST /tenants/setCancelAtPeriodEnd': {
    summary: 'Stops the subscription from renewing, or lets it renew again',
    input: z.object({ id: id.optional(), value: z.boolean() }),
    output: z.null(),
    invalidates: ['GET /payments/getSubscription', 'GET /tenants/getCurrentTenantStatus'],
  },
} satisfies Contracts;
