import * as z from 'zod';
import { cancellationPolicy } from './cancellation';
import { EVENT_DETAILS, EVENT_KINDS } from './describe-event';
import { extras } from './extras';
import { rating } from './rating';
import { ACTIONS, ACTORS, SIDES, STATUSES } from './transitions';

const instant = z.iso.datetime();
const side = z.enum(SIDES);

/** One version of what is offered or agreed. */
export const terms = z.object({
  startsAt: instant,
  endsAt: instant,
  place: z.string(),
  feePence: z.int(),
  travelPence: z.int(),
  /** Added to both. Left out unless the player was VAT-registered when this was offered. */
  vatPercent: z.int().optional(),
  ...extras.shape,
  /** Without one, cancelling costs nothing. */
  cancellation: cancellationPolicy.optional(),
});
export type Terms = z.output<typeof terms>;

const owed = terms.pick({ feePence: true, travelPence: true });
/** What a buyer finally owes, before any VAT. */
export type Owed = z.output<typeof owed>;

const delivery = z.object({ what: z.string(), links: z.array(z.string()), doneAt: instant });
/** The player's word that a deliverable is done. */
export type Delivery = z.output<typeof delivery>;

const summary = z.object({
  guid: z.string(),
  status: z.enum(STATUSES),
  topic: z.string(),
  /** The latest offer until one is accepted, and from then on what was agreed. */
  terms,
  /** The side that has something to answer or confirm. */
  waitingFor: side.nullable(),
  updatedAt: instant,
});

/** A row of the inbox. */
export const inboxRow = summary.extend({ side, otherName: z.string(), unread: z.int() });
export type InboxRow = z.output<typeof inboxRow>;

/** What one side thought of the other. */
export const review = z.object({
  rating: z.int(),
  text: z.string().nullable(),
  createdAt: instant,
});

const party = z.object({
  name: z.string(),
  isDeleted: z.boolean(),
  rating: rating.nullable(),
  /** Null unless the terms are agreed. */
  contact: z
    .object({
      name: z.string(),
      email: z.string(),
      phone: z.string().nullable(),
      companyNumber: z.string().nullable(),
      vatNumber: z.string().nullable(),
    })
    .nullable(),
});

/** An enquiry with its whole history, as one reader may see it. */
export const thread = summary.extend({
  reference: z.string(),
  reader: z.enum(ACTORS),
  actions: z.array(z.enum(ACTIONS)),
  /** Counts the offers. An answer names the one that it is to. */
  version: z.int(),
  /** New terms for a booking, which wait for an answer. */
  proposal: terms.nullable(),
  /** What has come in the way of the offer that waits: another booking, or a blocked day. */
  warning: z.string().optional(),
  /** When it expires, completes, or loses its proposal, if nobody acts. */
  dueAt: instant.nullable(),
  /** Given once it is completed or cancelled. */
  owed: owed.optional(),
  /** What of the fee the reader would owe for cancelling now. */
  cancellationFeePence: z.int().optional(),
  unread: z.int(),
  topicId: z.int().nullable(),
  deliveries: z.array(delivery).optional(),
  /** Given once the terms are agreed. */
  day: z.record(z.enum(['venue', 'buyerPhone', 'playerPhone']), z.string().nullable()).optional(),
  buyer: party.extend({
    /** Who they are, for a player who has yet to accept. */
    background: z
      .object({
        contactName: z.string(),
        website: z.string().nullable(),
        companyNumber: z.string().nullable(),
        joinedAt: instant,
        completedBookings: z.int(),
      })
      .optional(),
  }),
  player: party.extend({
    /** Null unless they have a public page. */
    handle: z.string().nullable(),
    sport: z.string().nullable(),
    town: z.string().nullable(),
  }),
  /** The club that takes a share. The buyer is not told. */
  club: z.object({ name: z.string(), option: z.literal([1, 2, 3]) }).nullable(),
  /** As agreed, or until then as agreeing now would fix them. The buyer is not told the site's fee. */
  rates: z
    .object({ vatPercent: z.int(), siteFeePercent: z.int(), isPaidByCard: z.boolean() })
    .optional(),
  /** Told to a player who would be paid directly, and has not said how. */
  lacksPaymentDetails: z.boolean().optional(),
  payment: z
    .object({
      instructions: z.string().nullable(),
      isReceived: z.boolean(),
      /** When the buyer said that they had paid, until the player answers. */
      saidPaidAt: instant.nullish(),
    })
    .nullable(),
  reviews: z.array(review.extend({ by: side })),
  events: z.array(
    z.object({
      id: z.int(),
      kind: z.enum(EVENT_KINDS),
      /** Says more exactly what it was. */
      detail: z.enum(EVENT_DETAILS).nullish(),
      by: z.enum(ACTORS),
      text: z.string().nullable(),
      terms: terms.nullable(),
      createdAt: instant,
    }),
  ),
});
export type Thread = z.output<typeof thread>;
