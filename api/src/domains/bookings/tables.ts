import type { CancellationPolicy } from '@touchline/shared/contracts/bookings/cancellation';
import type { EventDetail, EventKind } from '@touchline/shared/contracts/bookings/describe-event';
import type { Delivery, Owed, Terms } from '@touchline/shared/contracts/bookings/enquiry';
import type { Deliverable, Usage } from '@touchline/shared/contracts/bookings/extras';
import type { Payee } from '@touchline/shared/contracts/bookings/statement';
import type { Actor, Side, Status } from '@touchline/shared/contracts/bookings/transitions';
import type { PartnershipOption } from '@touchline/shared/contracts/clubs/partnership';
import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { guid, identity, instant } from '../../kernel/tables';
import { bookingTypes } from '../catalogue/tables';
import { tenants, users } from '../identity/tables';

// Records outlive the accounts that made them, so that the other side keeps theirs.
const party = () => integer().references(() => tenants.id, { onDelete: 'set null' });
const author = () => integer().references(() => users.id, { onDelete: 'set null' });

const owner = () =>
  integer()
    .notNull()
    .references(() => tenants.id, { onDelete: 'cascade' });

/** What the enquiries of one sending have in common. */
export const briefs = pgTable(
  'briefs',
  {
    id: identity(),
    buyerId: party(),
    senderId: author(),
    key: text().notNull(),
    /** Of what was sent under the key. Null where an earlier release wrote the row. */
    fingerprint: text(),
    wanted: smallint().notNull(),
  },
  (table) => [unique().on(table.buyerId, table.key), index().on(table.senderId)],
);

/** One buyer and one player, from the first offer to the end of the booking. */
export const enquiries = pgTable(
  'enquiries',
  {
    id: identity(),
    guid: guid(),
    briefId: integer()
      .notNull()
      .references(() => briefs.id),
    buyerId: party(),
    playerId: party(),
    topicId: integer().references(() => bookingTypes.id, { onDelete: 'set null' }),
    /** Its name when the enquiry was sent. */
    topic: text().notNull(),

    status: text().$type<Status>().notNull(),
    turn: text().$type<Side>(),
    version: integer().notNull().default(1),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    place: text().notNull(),
    feePence: integer().notNull(),
    travelPence: integer().notNull(),
    deliverables: jsonb().$type<Deliverable[]>(),
    /** The end of the day on which the last of them is due. */
    deliverBy: instant(),
    usage: jsonb().$type<Usage>(),
    cancellation: jsonb().$type<CancellationPolicy>(),
    proposal: jsonb().$type<Terms>(),
    /** The player made the latest offer for a day that they had already blocked. */
    isBlockWaived: boolean().notNull().default(false),

    /** The player's club and its option when the terms were first agreed. */
    clubId: party(),
    clubOption: smallint().$type<PartnershipOption>(),
    /** These three are fixed at the same time. */
    vatPercent: smallint().notNull().default(0),
    siteFeePercent: smallint().notNull().default(0),
    isPaidByCard: boolean().notNull().default(false),

    deliveries: jsonb().$type<Delivery[]>(),
    venue: text(),
    /** Each side's number for the day. */
    buyerPhone: text(),
    playerPhone: text(),
    /** Read it with `owedOf`. */
    owed: jsonb().$type<Owed>(),

    dueAt: instant(),
    remindAt: instant(),
    buyerUnread: integer().notNull().default(0),
    playerUnread: integer().notNull().default(0),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    index().on(table.briefId),
    index().on(table.buyerId),
    index().on(table.playerId),
    index().on(table.clubId),
    index().on(table.createdAt),
    index().on(table.dueAt),
    index().on(table.remindAt),
    index('enquiries_booked')
      .on(table.endsAt)
      .where(sql`${table.status} = 'Booked'`),
    index('enquiries_disputed')
      .on(table.updatedAt)
      .where(sql`${table.status} = 'Disputed'`),
  ],
);
export type Enquiry = typeof enquiries.$inferSelect;

const enquiryId = () =>
  integer()
    .notNull()
    .references(() => enquiries.id);

/** A thread: its messages, its steps, and each version of its terms. */
export const enquiryEvents = pgTable(
  'enquiry_events',
  {
    id: identity(),
    enquiryId: enquiryId(),
    kind: text().$type<EventKind>().notNull(),
    detail: text().$type<EventDetail>(),
    by: text().$type<Actor>().notNull(),
    authorId: author(),
    text: text(),
    terms: jsonb().$type<Terms>(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.enquiryId), index().on(table.authorId)],
);

/** `net`, `clubShare` and `siteFee` divide the fee. A negative payment reverses an earlier one. */
export type LedgerKind =
  'net' | 'clubShare' | 'siteFee' | 'travel' | 'vat' | 'paidToPlayer' | 'paidToClub';

/** It names nobody, so deleting an account needs no change here. A trigger refuses any. */
export const ledger = pgTable(
  'ledger_entries',
  {
    id: identity(),
    enquiryId: enquiryId(),
    kind: text().$type<LedgerKind>().notNull(),
    pence: integer().notNull(),
    /** Names a payment that might be reported twice. */
    key: text().unique(),
    /** When a payment was made, if that was not when it was recorded. */
    paidAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.enquiryId),
    uniqueIndex('ledger_entries_earned_once')
      .on(table.enquiryId, table.kind)
      .where(sql`${table.kind} not in ('paidToPlayer', 'paidToClub')`),
  ],
);

/** A payer's word that they have paid directly. It stands until the payee answers. */
export const paymentClaims = pgTable(
  'payment_claims',
  { enquiryId: enquiryId(), payee: text().$type<Payee>().notNull(), saidAt: instant().notNull() },
  (table) => [primaryKey({ columns: [table.enquiryId, table.payee] })],
);

export const reviews = pgTable(
  'reviews',
  {
    id: identity(),
    enquiryId: enquiryId(),
    by: text().$type<Side>().notNull(),
    authorId: author(),
    subjectId: owner(),
    rating: smallint().notNull(),
    /** By a host. The row stays, so that its author cannot write another. */
    isRemoved: boolean().notNull().default(false),
    text: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.enquiryId, table.by),
    index().on(table.subjectId),
    index().on(table.authorId),
  ],
);

export const bookingSettings = pgTable('booking_settings', {
  tenantId: owner().primaryKey(),
  noticeDays: smallint().notNull(),
  paymentInstructions: text(),
});

export const blockedPeriods = pgTable(
  'blocked_periods',
  { id: identity(), tenantId: owner(), firstDay: date().notNull(), lastDay: date().notNull() },
  (table) => [unique().on(table.tenantId, table.firstDay, table.lastDay)],
);

/** The key is kept as it is, because its owner is shown the link again. */
export const calendarFeeds = pgTable('calendar_feeds', {
  tenantId: owner().primaryKey(),
  key: text().notNull().unique(),
});
