import type { Extras } from '@touchline/shared/contracts/bookings/extras';
import type { ReportReason } from '@touchline/shared/contracts/moderation/moderation-rules';
import type { Audience, RequestStatus } from '@touchline/shared/contracts/requests/request-rules';
import type { Career, Category } from '@touchline/shared/contracts/talent/talent-rules';
import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  point,
  primaryKey,
  smallint,
  text,
  unique,
  type PgColumn,
} from 'drizzle-orm/pg-core';
import { guid, identity, instant } from '../../kernel/tables';
import { briefs, enquiries } from '../bookings/tables';
import { bookingTypes } from '../catalogue/tables';
import { tenants, users } from '../identity/tables';

const partOf = (id: PgColumn) =>
  integer()
    .notNull()
    .references(() => id, { onDelete: 'cascade' });

/** A buyer's call for offers. Each offer is an enquiry on its brief, which also says how many are wanted. */
export const requests = pgTable(
  'requests',
  {
    id: identity(),
    guid: guid(),
    briefId: partOf(briefs.id).unique(),
    buyerId: partOf(tenants.id),
    key: text().notNull(),
    /** Of what was sent under the key. */
    fingerprint: text().notNull(),
    status: text().$type<RequestStatus>().notNull(),

    audience: text().$type<Audience>().notNull(),
    clubId: integer().references(() => tenants.id, { onDelete: 'set null' }),
    /** The slug of a sport or of a family, and the sports that it covers. Null is any. */
    sport: text(),
    sports: text().array(),
    career: text().$type<Career>(),
    category: text().$type<Category>(),

    topicId: partOf(bookingTypes.id),
    /** Its name when the request was sent. */
    topic: text().notNull(),
    /** As it was typed. */
    place: text().notNull(),
    /** Its name in `request_spots`. Null for a remote job, or a place that could not be found. */
    area: text(),
    brief: text().notNull(),
    extras: jsonb().$type<Extras>().notNull(),
    firstDay: date().notNull(),
    lastDay: date().notNull(),
    weekdays: smallint().array().notNull(),
    time: text(),
    hours: doublePrecision(),
    budgetPence: integer(),

    /** The players who match have been marked as due a digest. */
    isAnnounced: boolean().notNull().default(false),
    hasOffer: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => {
    const isOpen = sql`${table.status} = 'Open'`;
    const isOpenToAll = sql`${isOpen} and ${table.audience} = 'open'`;
    return [
      unique().on(table.buyerId, table.key),
      index().on(table.buyerId, table.id),
      index().on(table.clubId, table.id),
      index().on(table.topicId),
      index().on(table.createdAt),
      index('requests_open').on(table.id).where(isOpen),
      index('requests_open_by_area').on(table.area).where(isOpenToAll),
      index('requests_expiring').on(table.expiresAt).where(isOpen),
      index('requests_unanswered')
        .on(table.id)
        .where(sql`${isOpen} and not ${table.hasOffer}`),
      index('requests_unannounced')
        .on(table.id)
        .where(sql`not ${table.isAnnounced}`),
    ];
  },
);
export type StoredRequest = typeof requests.$inferSelect;

/** Where each place that a request has named is. A county or a nation has a spot for each of its towns. */
export const requestSpots = pgTable(
  'request_spots',
  {
    area: text().notNull(),
    ordinal: integer().notNull(),
    location: point({ mode: 'xy' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.area, table.ordinal] }),
    index().using('gist', table.location),
  ],
);

/** What there is between one player and one request, short of an offer. */
export const requestPlayers = pgTable(
  'request_players',
  {
    requestId: partOf(requests.id),
    playerId: partOf(tenants.id),
    isNamed: boolean().notNull().default(false),
    isNudged: boolean().notNull().default(false),
    isPassed: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.requestId, table.playerId] }),
    index().on(table.playerId),
  ],
);

/** Where each player's daily mail of new requests has got to. */
export const requestDigests = pgTable(
  'request_digests',
  {
    playerId: partOf(tenants.id).primaryKey(),
    isWanted: boolean().notNull().default(true),
    /** There may be something to tell them. */
    isDue: boolean().notNull().default(true),
    sentAt: instant(),
    /** The newest request that they have been told of. */
    lastRequestId: integer().notNull().default(0),
  },
  (table) => [
    index('request_digests_due')
      .on(table.sentAt)
      .where(sql`${table.isDue} and ${table.isWanted}`),
  ],
);

/** Reports that wait for a host. One that is decided is deleted, and the audit log has the decision. */
export const requestReports = pgTable(
  'request_reports',
  {
    id: identity(),
    requestId: partOf(requests.id),
    reporterId: integer().references(() => users.id, { onDelete: 'set null' }),
    reason: text().$type<ReportReason>().notNull(),
    details: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.requestId), index().on(table.reporterId)],
);

/** Read-only links to an offer. They end with the request, and with whoever made them. */
export const quoteLinks = pgTable(
  'quote_links',
  {
    keyHash: text().primaryKey(),
    requestId: partOf(requests.id),
    enquiryId: partOf(enquiries.id),
    tenantId: partOf(tenants.id),
    expiresAt: instant().notNull(),
  },
  (table) => [
    index().on(table.requestId),
    index().on(table.enquiryId),
    index().on(table.tenantId),
    index().on(table.expiresAt),
  ],
);
