import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';
import type { Contracts } from '../contract';
import { id } from '../fields/id';
import { listOf, listRequest } from '../list-request';
import { complaint, madeReport } from './complaint';
import { MODERATION_READS } from './moderation-reads';
import { PROFILE_STANDINGS, QUEUES, REPORTABLE, type Queue } from './moderation-rules';

const kind = z.enum(REPORTABLE);
const target = z.object({ kind, id: id.describe("For a profile, its organisation's") });
const named = z.object({ id: z.int(), name: z.string() });

const reportedThing = target.extend({
  author: named.nullable(),
  organisation: named.nullable().describe('In whose name, or on whose page, it appears'),
  path: z.string().nullable().describe("That organisation's public page"),
  text: z.string().nullable(),
  link: z.string().nullable(),
  rating: z.int().nullable(),
  media: z.array(
    z.object({ url: z.string(), type: z.enum(['image', 'video']), description: z.string() }),
  ),
  canRemove: z.boolean().describe("False for a club's page, which goes only with its organisation"),
  reportCount: z.int(),
  latestReportId: z.int(),
  reports: z.array(madeReport).describe('The latest few, newest first'),
});

export const moderationCalls = {
  'POST /moderation/report': {
    summary: 'Report something public to the hosts',
    input: target.extend(complaint.shape),
    output: z.null(),
    creates: 'record',
  },
  'GET /moderation/waiting': {
    summary: 'How much waits for a host in each queue, and since when',
    input: z.object({}),
    output: z.array(
      z.object({
        queue: z.enum(Object.keys(QUEUES) as Queue[]),
        count: z.int(),
        since: z.iso.datetime().nullable(),
      }),
    ),
  },
  'GET /moderation/reported': {
    summary: 'What has been reported, longest waiting first, each thing once',
    input: listRequest.pick({ page: true }).extend({ kind: kind.optional() }),
    output: listOf(reportedThing),
  },
  'POST /moderation/decide': {
    summary: "Dismiss a thing's reports, or remove it. A profile is hidden rather than deleted",
    input: target.extend({
      decision: z.enum(['dismiss', 'remove']),
      latestReportId: id.describe('Reports made since this one are not dismissed'),
    }),
    output: z.null(),
    invalidates: MODERATION_READS,
  },
  'GET /moderation/topicImpact': {
    summary: 'How many players offer a topic, and how many would leave search if it were disabled',
    input: z.object({ id }),
    output: z.object({ offeredBy: z.int(), wouldUnlist: z.int() }),
  },
  'GET /moderation/clubs': {
    summary: 'The clubs that wait to be verified, longest waiting first, or those that have been',
    input: listRequest
      .pick({ page: true, searchString: true })
      .extend({ standing: z.enum(['unverified', 'verified']).optional() }),
    output: listOf(
      named.extend({
        guid: z.string(),
        town: z.string().nullable(),
        website: z.string().nullable(),
        ownerEmail: z.string().nullable(),
        isVerified: z.boolean(),
        hasPage: z.boolean(),
        invitationsWaiting: z.int(),
      }),
    ),
  },
  'POST /moderation/verifyClub': {
    summary: 'Vouch that a club is who it says, which sends its waiting invitations, or undo that',
    input: z.object({
      id,
      name: z
        .string()
        .max(MAX_FIELD_LENGTH)
        .describe('As the host saw it. A club renamed since is refused'),
      verified: z.boolean(),
    }),
    output: z.null(),
    invalidates: ['GET /moderation/clubs', 'GET /talent/club'],
  },
  'GET /moderation/profiles': {
    summary: "Players' profiles, public or not, newest first",
    input: listRequest
      .pick({ page: true, searchString: true })
      .extend({ standing: z.enum(PROFILE_STANDINGS).optional() }),
    output: listOf(
      named.extend({
        handle: z.string().nullable(),
        sport: z.object({ name: z.string() }).nullable(),
        town: z.string().nullable(),
        isVerified: z.boolean(),
        isHidden: z.boolean(),
      }),
    ),
  },
} satisfies Contracts;
