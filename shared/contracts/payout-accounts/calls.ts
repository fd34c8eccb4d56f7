import * as z from 'zod';
import type { Contracts } from '../contract';
import { listOf, listRequest } from '../list-request';
import { payoutAccount, payoutLine } from './payout-account';

const link = z.object({ url: z.string() });

export const payoutAccountCalls = {
  'GET /payoutAccount/get': {
    summary: "A player's or club's account for card payouts, as it was last read from Stripe",
    input: z.object({}),
    output: payoutAccount,
  },
  'GET /payoutAccount/money': {
    summary:
      'What is held for a player or club from bookings paid by card, and what it has been sent',
    input: listRequest.pick({ page: true }),
    output: listOf(payoutLine).extend({ heldPence: z.int(), paidPence: z.int() }),
  },
  'POST /payoutAccount/refresh': {
    summary: 'Reads the account from Stripe again, without waiting for the webhook',
    input: z.object({}),
    output: z.null(),
    invalidates: ['GET /payoutAccount/get', 'GET /users/getDashboardInformation'],
  },
  'POST /payoutAccount/startOnboarding': {
    summary: "Opens Stripe's form for what is missing, and makes the account if there is none",
    input: z.object({}),
    output: link,
  },
  'POST /payoutAccount/openDashboard': {
    summary: "Opens Stripe's page of the account's bank details and payouts",
    input: z.object({}),
    output: link,
  },
} satisfies Contracts;
