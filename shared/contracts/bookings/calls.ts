import * as z from 'zod';
import { verificationCode } from '../auth/verification';
import type { Contracts } from '../contract';
import { byGuid, byId, id } from '../fields/id';
import { listOf } from '../list-request';
import { MODERATION_READS } from '../moderation/moderation-reads';
import { blockedPeriodForm, bookingSettingsForm } from './availability-form';
import { BOOKING_LIMITS, INBOX_VIEWS } from './booking-rules';
import { cancellationPolicy } from './cancellation';
import { inboxRow, review, thread } from './enquiry';
import { enquiryForm, visitorEnquiryForm } from './enquiry-form';
import { dayDetailsForm, deliveryForm } from './job-forms';
import { paymentDetailsForm, receiptForm } from './payment-forms';
import { debtToClub, month, statement } from './statement';
import { pounds, termsForm } from './terms-form';
import { messageForm, NO_REASON, note, requiredText, reviewForm } from './thread-forms';
import { ACTIONS } from './transitions';

const MAX_SHARES_AT_ONCE = 500;

const nothing = z.object({});
const paged = z.object({ page: z.int().min(1).max(100_000).default(1) });
const sent = z.object({ guids: z.array(z.string()) });
const feed = z.object({ url: z.string() });
const inMonth = z.object({ month: month.optional() });

/** The replies that any step in a booking may change. */
export const BOOKING_READS = [
  'GET /enquiries/get',
  'GET /enquiries/list',
  'GET /enquiries/countUnread',
  'GET /earnings/statement',
  'GET /earnings/sharesOwed',
  'GET /invoices/forBooking',
  'GET /tax/year',
  'GET /requests/get',
  'GET /requests/list',
  'GET /opportunities/get',
  'GET /opportunities/list',
  'GET /quotes/get',
  'GET /users/getDashboardInformation',
] as const;

export const bookingCalls = {
  'POST /enquiries/send': {
    summary: 'Send a brief to one player or several, making an enquiry for each',
    input: enquiryForm,
    output: sent,
    invalidates: ['GET /enquiries/list', 'GET /enquiries/countUnread'],
  },
  'GET /enquiries/countUnread': {
    summary: "How many of the current organisation's enquiries hold something unread",
    input: z.object({}),
    output: z.object({ count: z.int() }),
  },
  'GET /enquiries/cancellationPolicy': {
    summary: 'The cancellation policy that a new enquiry gets',
    input: nothing,
    output: cancellationPolicy,
  },
  'POST /enquiries/requestCode': {
    summary: "Check a visitor's brief, and email them the code that sends it",
    input: visitorEnquiryForm.extend({ reCaptchaToken: z.string().max(10_000).nullish() }),
    output: z.null(),
  },
  'POST /enquiries/sendWithCode': {
    summary: "Make a visitor's business account, or sign in to theirs, and send their brief",
    input: visitorEnquiryForm.extend({ code: verificationCode }),
    output: sent.extend({ jwtToken: z.string() }),
  },
  'GET /enquiries/list': {
    summary: "The current organisation's enquiries, latest activity first",
    input: paged.extend({ view: z.enum(INBOX_VIEWS).default('all') }),
    output: listOf(inboxRow).extend({ waitingCount: z.int() }),
  },
  'GET /enquiries/get': {
    summary: "An enquiry's thread. With `afterEventId`, its `events` are only the later ones",
    input: byGuid.extend({ afterEventId: id.optional() }),
    output: thread,
  },
  'POST /enquiries/act': {
    summary:
      "Take one of a thread's `actions`. An offer or an acceptance names the version it answers",
    input: byGuid.extend({
      action: z.enum(ACTIONS),
      version: z.int32().optional(),
      terms: termsForm.optional(),
      /** The cost of cancelling that the caller was shown. It is refused at any other. */
      cancellationFeePence: z.int32().optional(),
      text: note,
    }),
    output: z.null(),
    invalidates: BOOKING_READS,
  },
  'POST /enquiries/sendMessage': {
    summary: 'Write in a thread',
    input: byGuid.extend(messageForm.shape),
    output: z.null(),
    invalidates: BOOKING_READS,
    creates: 'record',
  },
  'POST /enquiries/markDelivered': {
    summary: "Mark one of a booking's deliverables, named by its `what`, as done or not",
    input: byGuid.extend({
      what: z.string().max(BOOKING_LIMITS.deliverableLength),
      isDone: z.boolean().default(true),
      ...deliveryForm.shape,
    }),
    output: z.null(),
    invalidates: BOOKING_READS,
  },
  'POST /enquiries/saveDayDetails': {
    summary: "Give a booking's venue, or the caller's phone number for the day",
    input: byGuid.extend(dayDetailsForm.shape),
    output: z.null(),
    invalidates: BOOKING_READS,
  },
  'POST /enquiries/markRead': {
    summary: 'Note that a thread has been read as far as one of its events',
    input: byGuid.extend({ eventId: id }),
    output: z.null(),
    invalidates: ['GET /enquiries/list', 'GET /enquiries/countUnread'],
  },
  'GET /disputes/list': {
    summary: 'Bookings that wait for a host to settle them, oldest first',
    input: paged,
    output: listOf(
      inboxRow
        .pick({ guid: true, topic: true, terms: true, updatedAt: true })
        .extend({ buyerName: z.string(), playerName: z.string() }),
    ),
  },
  'GET /disputes/get': { summary: "A disputed booking's thread", input: byGuid, output: thread },
  'POST /disputes/settle': {
    summary: 'Complete or cancel a disputed booking, with a reason that both sides see',
    input: byGuid.extend({
      action: z.enum(['settleCompleted', 'settleCancelled']),
      text: requiredText(NO_REASON),
      /** How much of each a completed booking owes. Left out, it is all that was agreed. */
      fee: pounds(0),
      travel: pounds(0),
    }),
    output: z.null(),
    invalidates: MODERATION_READS,
  },
  'POST /reviews/create': {
    summary: 'Review the other side of a completed booking, once',
    input: byGuid.extend(reviewForm.shape),
    output: z.null(),
    invalidates: [...BOOKING_READS, 'GET /reviews/list', 'GET /talent/athlete'],
    creates: 'record',
  },
  'GET /reviews/list': {
    summary: 'What businesses have said of a player with a public page, newest first',
    input: paged.extend(byId.shape),
    output: listOf(review.extend({ id, author: z.string(), topic: z.string() })),
  },
  'GET /availability/get': {
    summary: "The current player's notice, payment instructions and blocked dates",
    input: nothing,
    output: z.object({
      noticeDays: z.int(),
      paymentInstructions: z.string().nullable(),
      blocked: z.array(z.object({ id, firstDay: z.iso.date(), lastDay: z.iso.date() })),
    }),
  },
  'POST /availability/save': {
    summary: "Set the current player's notice and payment instructions",
    input: bookingSettingsForm,
    output: z.null(),
    invalidates: ['GET /availability/get', 'GET /enquiries/get', 'GET /earnings/paymentDetails'],
  },
  'POST /availability/block': {
    summary: 'Block a day or a run of days',
    input: blockedPeriodForm,
    output: z.null(),
    invalidates: ['GET /availability/get'],
    creates: 'record',
  },
  'DELETE /availability/unblock': {
    summary: 'Free blocked days',
    input: byId,
    output: z.null(),
    invalidates: ['GET /availability/get'],
  },
  'GET /calendar/booking': {
    summary: "A booking's calendar file",
    input: byGuid,
    output: z.file(),
  },
  'GET /calendar/feedLink': {
    summary: "The private address of the current organisation's calendar feed",
    input: nothing,
    output: feed,
  },
  'POST /calendar/resetFeedLink': {
    summary: 'Give the calendar feed a new address, and end the old one',
    input: nothing,
    output: feed,
    invalidates: ['GET /calendar/feedLink'],
  },
  'GET /calendar/feed': {
    summary: "An organisation's bookings, for a calendar app that holds the key",
    input: z.object({ key: z.string().max(100) }),
    output: z.file(),
  },
  'GET /earnings/statement': {
    summary: "A player's or a club's statement for a month, by default this one",
    input: inMonth,
    output: statement,
  },
  'GET /earnings/csv': { summary: 'A statement as a CSV file', input: inMonth, output: z.file() },
  'POST /earnings/markReceived': {
    summary: 'Record that what a completed booking owes the current organisation has been paid',
    input: byGuid.extend(receiptForm.shape),
    output: z.null(),
    invalidates: BOOKING_READS,
  },
  'POST /earnings/markNotReceived': {
    summary: "Undo a receipt by a new entry, or answer a payer's claim that they have paid",
    input: byGuid,
    output: z.null(),
    invalidates: BOOKING_READS,
  },
  'POST /earnings/sayPaid': {
    summary: 'Tell a player that the current organisation has paid them, which stops the reminders',
    input: byGuid,
    output: z.null(),
    invalidates: BOOKING_READS,
  },
  'GET /earnings/sharesOwed': {
    summary: 'The shares that the current player has yet to pass on, by club',
    input: nothing,
    output: z.array(debtToClub),
  },
  'POST /earnings/sayClubPaid': {
    summary: 'Tell a club that the current player has paid its share of these bookings',
    input: z.object({ guids: z.array(byGuid.shape.guid).min(1).max(MAX_SHARES_AT_ONCE) }),
    output: z.null(),
    invalidates: BOOKING_READS,
  },
  'GET /earnings/paymentDetails': {
    summary: 'How the current player or club asks to be paid directly',
    input: nothing,
    output: z.object({ paymentDetails: z.string().nullable() }),
  },
  'POST /earnings/savePaymentDetails': {
    summary: 'Say how the current player or club is paid directly',
    input: paymentDetailsForm,
    output: z.null(),
    invalidates: [...BOOKING_READS, 'GET /earnings/paymentDetails', 'GET /availability/get'],
  },
} satisfies Contracts;
