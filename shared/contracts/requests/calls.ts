import * as z from 'zod';
import { verificationCode } from '../auth/verification';
import { thread } from '../bookings/enquiry';
import { rating } from '../bookings/rating';
import { termsForm } from '../bookings/terms-form';
import { note } from '../bookings/thread-forms';
import type { Contracts } from '../contract';
import { byGuid, id } from '../fields/id';
import { complaint, madeReport } from '../moderation/complaint';
import { candidate, offer, opportunity, quote, request, requestRow } from './request';
import { requestForm, visitorRequestForm } from './request-form';
import { HOST_VIEWS, REQUEST_LIMITS } from './request-rules';

const instant = z.iso.datetime();
const made = z.object({ guid: z.string() });
const paged = z.object({ before: id.optional().describe("An earlier page's `next`") });
const pageOf = <Row extends z.ZodType>(row: Row) =>
  z.object({ list: z.array(row), next: z.int().nullable() });

const DASHBOARD = 'GET /users/getDashboardInformation';
const BUYER_READS = ['GET /requests/list', 'GET /requests/get', DASHBOARD] as const;
const PLAYER_READS = ['GET /opportunities/list', 'GET /opportunities/get', DASHBOARD] as const;
const HOST_READS = ['GET /hostRequests/list', 'GET /hostRequests/waiting', DASHBOARD] as const;
const ENQUIRY_READS = ['GET /enquiries/list', 'GET /enquiries/countUnread'] as const;

export const requestCalls = {
  'POST /requests/send': {
    summary: "Ask named players, a club's squad or every player who matches for offers",
    input: requestForm,
    output: made,
    invalidates: BUYER_READS,
  },
  'POST /requests/requestCode': {
    summary: "Check a visitor's request, and email them the code that sends it",
    input: visitorRequestForm.extend({ reCaptchaToken: z.string().max(10_000).nullish() }),
    output: z.null(),
  },
  'POST /requests/sendWithCode': {
    summary: "Make a visitor's business account, or sign in to theirs, and send their request",
    input: visitorRequestForm.extend({ code: verificationCode }),
    output: made.extend({ jwtToken: z.string() }),
  },
  'GET /requests/list': {
    summary: "The current organisation's requests, newest first",
    input: paged,
    output: pageOf(requestRow),
  },
  'GET /requests/get': {
    summary: 'A request with its offers. Answer one through `POST /enquiries/act`',
    input: byGuid,
    output: requestRow.extend({
      offers: z.array(offer),
      /** Named players who have said that it is not for them. */
      passed: z.array(z.string()),
      /** The rest of its form, with which to post it again. */
      choices: z.object({
        topicId: z.int(),
        players: z.array(z.string()),
        club: z.string().nullable(),
        sport: z.string().nullable(),
        career: z.string().nullable(),
        category: z.string().nullable(),
      }),
    }),
  },
  'POST /requests/close': {
    summary: 'Take no more offers, and turn down those that wait. Bookings stand',
    input: byGuid,
    output: z.null(),
    invalidates: [...BUYER_READS, ...ENQUIRY_READS],
  },
  'POST /requests/report': {
    summary: 'Report a request to the hosts',
    input: byGuid.extend(complaint.shape),
    output: z.null(),
    creates: 'record',
  },

  'GET /opportunities/list': {
    summary: 'The open requests that fit the current player, newest first',
    input: paged,
    output: pageOf(opportunity).extend({
      /** Those that name the player or their club. They come with the first page alone. */
      direct: z.array(opportunity),
      /** Only a player with a public profile is shown any. */
      isListed: z.boolean(),
      getsDigest: z.boolean(),
    }),
  },
  'GET /opportunities/get': {
    summary: 'A request that fits the current player, or that they have answered',
    input: byGuid,
    output: opportunity.extend({
      buyerRating: rating.nullable(),
      /** What their own rate comes to for it, if they have one. */
      estimatePence: z.int().nullable(),
      club: thread.shape.club,
      rates: thread.shape.rates,
      /** Why they cannot make an offer now. */
      obstacle: z.string().nullable(),
    }),
  },
  'POST /opportunities/offer': {
    summary: 'Answer a request with terms. It makes an enquiry, with the buyer to reply',
    input: byGuid.extend({ terms: termsForm, text: note }),
    output: made,
    invalidates: [...PLAYER_READS, ...ENQUIRY_READS],
    creates: 'record',
  },
  'POST /opportunities/pass': {
    summary: "Take a request off the current player's list, or put it back",
    input: byGuid.extend({ isPassed: z.boolean() }),
    output: z.null(),
    invalidates: PLAYER_READS,
  },
  'POST /opportunities/setDigest': {
    summary: 'Turn the daily mail of new requests on or off',
    input: z.object({ getsDigest: z.boolean() }),
    output: z.null(),
    invalidates: ['GET /opportunities/list'],
  },

  'GET /squadRequests/list': {
    summary: 'The requests made to the current club, newest first',
    input: paged,
    output: pageOf(requestRow),
  },
  'GET /squadRequests/get': {
    summary:
      "A request made to the current club, and its listed players' answers without their terms",
    input: byGuid,
    output: request.extend({
      players: z.array(
        candidate.extend({
          hasRate: z.boolean(),
          answer: z.enum(['nudged', 'passed', 'offered', 'booked']).nullable(),
        }),
      ),
    }),
  },
  'POST /squadRequests/nudge': {
    summary: 'Tell chosen players of a request at once. Nobody is told twice',
    input: byGuid.extend({
      playerIds: z
        .array(id)
        .min(1, 'Please choose at least one player')
        .max(REQUEST_LIMITS.nudges, `Nudge at most ${REQUEST_LIMITS.nudges} players at a time`),
    }),
    output: z.object({ count: z.int() }),
    invalidates: ['GET /squadRequests/get', DASHBOARD],
  },

  'GET /quotes/get': {
    summary: 'An offer on a request, for either of its sides, by the guid of its enquiry',
    input: byGuid,
    output: quote.extend({
      /** When the last of this side's links to it ends. */
      sharedUntil: instant.nullable(),
      /** This side's page of the request. */
      backPath: z.string(),
    }),
  },
  'POST /quotes/share': {
    summary: 'Make a link that shows a quote to anyone who has it, for a few days',
    input: byGuid,
    output: z.object({ url: z.string(), expiresAt: instant }),
    invalidates: ['GET /quotes/get'],
    creates: 'secret',
  },
  'POST /quotes/stopSharing': {
    summary: "End the current organisation's links to a quote",
    input: byGuid,
    output: z.null(),
    invalidates: ['GET /quotes/get'],
  },
  'GET /quotes/shared': {
    summary: 'The quote that a link shows, as it now stands',
    input: z.object({ key: z.string().max(100) }),
    output: quote.extend({ sharedUntil: instant }),
  },

  'GET /hostRequests/list': {
    summary: "Everyone's requests, newest first. `unanswered` is those that are open with no offer",
    input: paged.extend({ view: z.enum(HOST_VIEWS).default('unanswered') }),
    output: pageOf(
      requestRow.extend({
        buyerId: z.int(),
        reportCount: z.int(),
        reports: z.array(madeReport).describe('The latest few, newest first'),
      }),
    ),
  },
  'GET /hostRequests/waiting': {
    summary: 'How many requests are open with no offer, and how many have been reported',
    input: z.object({}),
    output: z.object({ unanswered: z.int(), reported: z.int() }),
  },
  'POST /hostRequests/remove': {
    summary: 'Take a request down, end the offers that wait on it, and tell its buyer why',
    input: byGuid.extend({ reason: note }),
    output: z.null(),
    invalidates: HOST_READS,
  },
  'POST /hostRequests/dismissReports': {
    summary: "Dismiss a request's reports",
    input: byGuid.extend({
      latestReportId: id.describe('Reports made since this one are not dismissed'),
    }),
    output: z.null(),
    invalidates: HOST_READS,
  },
} satisfies Contracts;
