import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';
import type { Contracts } from '../contract';
import { rangeEnd, runsForwards } from '../fields/day-range';
import { id } from '../fields/id';
import { listOf, listRequest } from '../list-request';

const filters = z.object({
  searchString: listRequest.shape.searchString.describe(
    'Each word must be in the action, a name, an email address, the details or the network address',
  ),
  from: rangeEnd('first').optional(),
  to: rangeEnd('last').optional(),
  action: z.string().max(MAX_FIELD_LENGTH).optional(),
  personId: id.optional().describe('Who did it, or to whom it was done'),
  organisationId: id.optional(),
});

const named = z
  .object({ id: z.int(), name: z.string().nullable().describe('Null once deleted') })
  .nullable();

const action = z.object({ action: z.string(), description: z.string() });

const event = action.extend({
  id: z.int(),
  at: z.iso.datetime(),
  actor: named,
  impersonator: named.describe('The host who was signed in as the actor'),
  subject: named,
  organisation: named,
  ipAddress: z.string().nullable(),
  details: z.array(z.string()),
});

export const auditCalls = {
  'POST /audit/list': {
    summary: 'Search the audit log, newest first',
    input: filters
      .extend(listRequest.pick({ page: true, pageSize: true }).shape)
      .check(runsForwards),
    output: listOf(event).extend({
      hasMore: z
        .boolean()
        .describe('Counting stopped at `totalCount`, 1,000 past the start of this page'),
      person: named.describe('The one that `personId` names'),
      organisation: named.describe('The one that `organisationId` names'),
    }),
  },
  'GET /audit/actions': {
    summary: 'The actions that the log holds',
    input: z.object({}),
    output: z.array(action),
  },
  'GET /audit/csv': {
    summary: 'Every event that a search finds, as a spreadsheet',
    input: filters.check(runsForwards),
    output: z.file(),
  },
} satisfies Contracts;
