import * as z from 'zod';
import type { Contracts } from '../contract';
import { payoutAccount } from './payout-account';

const link = z.object({ url: z.string() });

export const payoutAccountCalls = {
  'GET /payoutAccount/get': {
    summary: "A player's or club's account for card payouts, as it was last read from Stripe",
    input: z.object({}),
    output: payoutAccount,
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
