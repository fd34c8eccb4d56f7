import type { ProblemKind } from '@touchline/shared/contracts/payment-problems/payment-problem';
import type { MovementKind } from '@touchline/shared/contracts/payouts/card-payment';
import { sql } from 'drizzle-orm';
import { boolean, date, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../kernel/tables';
import { enquiries } from '../bookings/tables';
import { tenants } from '../identity/tables';

/** A player's or club's connected account, as it was last read from Stripe. */
export const payoutAccounts = pgTable('payout_accounts', {
  tenantId: integer()
    .primaryKey()
    .references(() => tenants.id, { onDelete: 'cascade' }),
  accountId: text().notNull().unique(),
  /** Its `transfers` capability is active. */
  isReady: boolean().notNull().default(false),
  detailsSubmitted: boolean().notNull().default(false),
  /** Stripe can pay it out to a bank. */
  payoutsEnabled: boolean().notNull().default(false),
  /** What Stripe needs, in Stripe's names, and by when. */
  requirements: jsonb().$type<string[]>().notNull().default([]),
  requirementsDueAt: instant(),
  /** Stripe's reasons for turning down what it was given. */
  objections: jsonb().$type<string[]>().notNull().default([]),
  disabledReason: text(),
  /** Readings are numbered as they start, so that a slow one cannot undo a later one. */
  readingsStarted: integer().notNull().default(0),
  readingApplied: integer().notNull().default(0),
  readAt: instant(),
});
export type PayoutAccount = typeof payoutAccounts.$inferSelect;

/** Stripe has been asked for a connected account, and none is stored yet. */
export const payoutAccountAttempts = pgTable('payout_account_attempts', {
  tenantId: integer()
    .primaryKey()
    .references(() => tenants.id, { onDelete: 'cascade' }),
  startedAt: instant().notNull(),
  /** The idempotency key of the latest try, and when it was chosen. */
  key: text().notNull(),
  keyedAt: instant().notNull(),
});

export type Payee = 'player' | 'club';

/** Something that Stripe can be asked to do with part of a charge. */
export type Move = { pence: number; chargeId: string } & (
  | { kind: 'refund'; payee: null }
  | { kind: 'transfer'; payee: Payee; accountId: string; isFromBalance: boolean }
  | { kind: 'reversal'; payee: Payee; transferId: string }
);

/** A move is stored before it is sent, with the idempotency key that makes it safe to send again. */
export type Instruction = Move & { key: string; plannedAt: string };

/** A booking that is paid by card, and what should happen to its money. */
export const cardBookings = pgTable(
  'card_bookings',
  {
    enquiryId: integer()
      .primaryKey()
      .references(() => enquiries.id),
    /** Of the pay link. It is kept as it is, because the buyer is shown the link again. */
    payKey: text().notNull().unique(),

    /** What the buyer should have paid in the end, with VAT. The player has what the others do not. */
    pricePence: integer().notNull(),
    clubPence: integer().notNull(),
    sitePence: integer().notNull(),
    /** When it was completed or cancelled. Nothing is paid out before. */
    settledAt: instant(),
    /** A host chose to take a lost chargeback from the player and the club. */
    recoversLoss: boolean().notNull().default(false),

    dueAt: instant().notNull(),
    remindAt: instant(),
    /** The one checkout that may stay open. */
    checkoutId: text(),
    instruction: jsonb().$type<Instruction>(),
    /** When to compare it with Stripe next. */
    checkAt: instant(),
    /** When the oldest money that is still held came in. */
    heldSince: instant(),
  },
  (table) => [index().on(table.remindAt), index().on(table.checkAt), index().on(table.heldSince)],
);
export type CardBooking = typeof cardBookings.$inferSelect;

const cardBooking = () => integer().references(() => cardBookings.enquiryId);

export const cardCheckouts = pgTable(
  'card_checkouts',
  {
    id: text().primaryKey(),
    enquiryId: cardBooking().notNull(),
    pence: integer().notNull(),
    url: text().notNull(),
    returnPath: text().notNull(),
    /** Until Stripe is seen to have expired it, or its payment is recorded. */
    isOpen: boolean().notNull().default(true),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.enquiryId)],
);

/** Every penny that entered or left a booking. It names nobody, and a trigger refuses any change. */
export const cardMovements = pgTable(
  'card_movements',
  {
    id: identity(),
    enquiryId: cardBooking().notNull(),
    kind: text().$type<MovementKind>().notNull(),
    /** Always positive: the kind gives the direction. */
    pence: integer().notNull(),
    /** Of a transfer or a reversal. */
    payee: text().$type<Payee>(),
    /** The charge whose money this is. */
    chargeId: text().notNull(),
    /** The charge, refund, dispute, transfer or reversal. Null for what Stripe had no part in. */
    stripeId: text(),
    /** Of a reversal. */
    transferId: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.stripeId, table.kind),
    index().on(table.enquiryId),
    index().on(table.createdAt),
  ],
);
export type Movement = typeof cardMovements.$inferSelect;

/** What a host should look into. Most close by themselves once they are put right. */
export const paymentProblems = pgTable(
  'payment_problems',
  {
    id: identity(),
    kind: text().$type<ProblemKind>().notNull(),
    /** Tells it from others of its kind: Stripe's id, where there is one. */
    subject: text().notNull(),
    /** Null for a difference that belongs to no booking. */
    enquiryId: cardBooking(),
    payee: text().$type<Payee>(),
    pence: integer().notNull(),
    /** What happened, as a sentence. */
    detail: text().notNull(),
    /** For a chargeback's evidence, or for paying out money that is held. */
    deadline: instant(),
    openedAt: instant().notNull(),
    closedAt: instant(),
  },
  (table) => [
    unique().on(table.kind, table.subject),
    index().on(table.enquiryId),
    index('payment_problems_open')
      .on(table.openedAt)
      .where(sql`${table.closedAt} is null`),
  ],
);
export type PaymentProblem = typeof paymentProblems.$inferSelect;

/** Each day's comparison with Stripe, once it has finished. */
export const reconciliations = pgTable('reconciliations', {
  day: date().primaryKey(),
  finishedAt: instant().notNull(),
  differences: integer().notNull(),
});
