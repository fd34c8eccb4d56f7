import * as z from 'zod';
import type { Contracts } from '../contract';
import { id } from '../fields/id';
import { listOf, listRequest } from '../list-request';
import { paymentProblem, remedy } from './payment-problem';

export const paymentProblemCalls = {
  'GET /paymentProblems/summary': {
    summary: 'The money held for bookings, the open problems, and the last comparison with Stripe',
    input: z.object({}),
    output: z.object({
      isOffered: z.boolean(),
      hasConnectWebhook: z.boolean(),
      heldPence: z.int(),
      openProblems: z.int(),
      reconciliation: z.object({ finishedAt: z.iso.datetime(), differences: z.int() }).nullable(),
    }),
  },
  'GET /paymentProblems/list': {
    summary:
      'Open problems with card payments, nearest deadline first; or closed ones, latest first',
    input: listRequest
      .pick({ page: true, pageSize: true })
      .extend({ closed: z.boolean().default(false) }),
    output: listOf(paymentProblem),
  },
  'POST /paymentProblems/resolve': {
    summary: "Applies one of a problem's remedies, and says what is still wrong, if anything",
    input: z.object({ id, remedy }),
    output: z.object({ remaining: z.string().nullable() }),
    invalidates: ['GET /paymentProblems/list', 'GET /paymentProblems/summary'],
  },
} satisfies Contracts;
