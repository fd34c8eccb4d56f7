import * as z from 'zod';
import type { Contracts } from '../contract';
import { byGuid } from '../fields/id';
import { cardPayment, payLink } from './card-payment';

const byKey = z.object({ key: z.string().max(200) });

const PAYMENT_READS = [
  'GET /cardPayments/get',
  'GET /cardPayments/getByLink',
  'GET /enquiries/get',
  'GET /users/getDashboardInformation',
] as const;

export const cardPaymentCalls = {
  'GET /cardPayments/get': {
    summary: 'What is due, paid and held for a booking that is paid by card',
    input: byGuid,
    output: cardPayment,
  },
  'GET /cardPayments/getByLink': {
    summary: 'The booking behind a pay link, and what is due',
    input: byKey,
    output: payLink,
  },
  'GET /cardPayments/getInvoice': {
    summary: 'An invoice or credit note of the booking behind a pay link, as a PDF',
    input: byKey.extend({ number: z.string().max(100) }),
    output: z.file(),
  },
  'POST /cardPayments/startCheckout': {
    summary: "Opens Stripe's checkout, if `pence` is still what is due",
    input: byKey.extend({ pence: z.int32(), returnTo: z.enum(['thread', 'link']).default('link') }),
    output: z.object({ url: z.string() }),
  },
  'POST /cardPayments/confirm': {
    summary: 'Asks Stripe about a payment on coming back from checkout, ahead of its webhook',
    input: byKey,
    output: z.null(),
    invalidates: PAYMENT_READS,
  },
  'POST /cardPayments/cancelUnpaid': {
    summary: "Cancels a player's booking whose payment is overdue, even after its start",
    input: byGuid,
    output: z.null(),
    invalidates: [...PAYMENT_READS, 'GET /enquiries/list'],
  },
} satisfies Contracts;
