import * as z from 'zod';
import { terms } from '../bookings/enquiry';
import { extras } from '../bookings/extras';
import { rating } from '../bookings/rating';
import { SIDES, STATUSES } from '../bookings/transitions';
import { AUDIENCES, REQUEST_STATUSES } from './request-rules';

const instant = z.iso.datetime();

/** What a request asks for, as everyone who may see it does. */
export const request = z.object({
  ...extras.shape,
  guid: z.string(),
  status: z.enum(REQUEST_STATUSES),
  audience: z.enum(AUDIENCES),
  buyerName: z.string(),
  topic: z.string(),
  place: z.string(),
  brief: z.string(),
  firstDay: z.iso.date(),
  lastDay: z.iso.date(),
  weekdays: z.array(z.int()),
  time: z.string().nullable(),
  hours: z.number().nullable(),
  /** For each player. */
  budgetPence: z.int().nullable(),
  wanted: z.int(),
  createdAt: instant,
  expiresAt: instant,
});
export type JobRequest = z.output<typeof request>;

/** A request in a list of a buyer's, a club's or the host's, with how many players have offered. */
export const requestRow = request.extend({
  /** Such as `Former rugby league players`, a club's name, or the players' names. */
  askedOf: z.string(),
  offerCount: z.int(),
  /** The offers that the buyer has yet to answer. */
  waitingCount: z.int(),
  bookedCount: z.int(),
});
export type RequestRow = z.output<typeof requestRow>;

/** A player's answer to a request. It is an enquiry, whose guid it has. */
const offerSummary = z.object({
  guid: z.string(),
  status: z.enum(STATUSES),
  waitingFor: z.enum(SIDES).nullable(),
  terms,
});

/** A request as one player sees it. */
export const opportunity = request.extend({
  /** Null for a remote job. */
  miles: z.number().nullable(),
  /** Why it is theirs in particular: the buyer `named` them, or their club `nudged` them or was asked. */
  reason: z.enum(['named', 'nudged', 'club']).nullable(),
  isPassed: z.boolean(),
  /** Their own latest. They are told nothing of anyone else's. */
  offer: offerSummary.nullable(),
});
export type Opportunity = z.output<typeof opportunity>;

/** As much of a player as helps to choose between several. */
export const candidate = z.object({
  id: z.int(),
  name: z.string(),
  handle: z.string(),
  subTitle: z.string(),
  town: z.string().nullable(),
  backgroundImageUrl: z.string().nullable(),
  isVerified: z.boolean(),
  socialFollowing: z.int().nullable(),
  rating: rating.nullable(),
});

/** An offer, as its buyer compares it with others. */
export const offer = offerSummary.extend({
  /** What an acceptance must name. */
  version: z.int(),
  /** Null once their account is deleted. */
  player: candidate.nullable(),
  miles: z.number().nullable(),
  note: z.string().nullable(),
  /** What has come in its way, such as another booking. */
  warning: z.string().nullable(),
  /** When it expires unless it is answered. */
  dueAt: instant.nullable(),
});
export type Offer = z.output<typeof offer>;

/** One offer by itself, to print or to show to someone with no account. It has no contact details. */
export const quote = offer.omit({ guid: true, version: true, warning: true }).extend({
  reference: z.string(),
  buyerName: z.string(),
  topic: z.string(),
  brief: z.string(),
  updatedAt: instant,
});
export type Quote = z.output<typeof quote>;
