import type { UserRole } from '@touchline/shared/contracts';
import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { bookingTypes } from '../booking-types/tables';
import { guid, identity, instant } from '../database/columns';
import { tenants } from '../tenants/tables';

export const users = pgTable(
  'users',
  {
    id: identity(),
    guid: guid(),
    /** Always in lower case. */
    email: text().notNull().unique('users_email'),
    emailConfirmed: boolean().notNull(),
    accountStatus: text().$type<'Active' | 'PendingActivation'>().notNull(),
    passwordHash: text(),
    googleSubject: text().unique(),
    isHost: boolean().notNull().default(false),
    /** Where the next login starts. */
    currentTenantId: integer().references(() => tenants.id, { onDelete: 'set null' }),

    firstName: text().notNull(),
    lastName: text().notNull(),
    handle: text(),
    phone: text(),
    dateOfBirth: date(),
    avatarFileId: uuid(),

    privacyPolicyAgreedDate: instant(),
    privacyPolicyVersion: integer().notNull(),
    consentToHelpEmails: boolean().notNull().default(false),
    consentToMarketingEmails: boolean().notNull().default(false),
    annotationColor: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('users_handle').on(sql`lower(${table.handle})`),
    index().on(table.currentTenantId),
  ],
);
export type User = typeof users.$inferSelect;

/** A column for the person whose row it is. The row goes when they do. */
export const ownedByUser = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

export const memberships = pgTable(
  'memberships',
  {
    userId: ownedByUser(),
    tenantId: integer()
      .notNull()
      .references(() => tenants.id, { onDelete: 'cascade' }),
    userRole: smallint().$type<UserRole>().notNull(),
    owner: boolean().notNull().default(false),
    loginEnabled: boolean().notNull().default(true),
    lastLoginDate: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.tenantId] }),
    index().on(table.tenantId),
    uniqueIndex('memberships_one_owner')
      .on(table.tenantId)
      .where(sql`${table.owner}`),
  ],
);
export type Membership = typeof memberships.$inferSelect;

/** The topics that each person has chosen. */
export const userBookingTypes = pgTable(
  'user_booking_types',
  {
    userId: ownedByUser(),
    bookingTypeId: integer()
      .notNull()
      .references(() => bookingTypes.id),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.bookingTypeId] }),
    index().on(table.bookingTypeId),
  ],
);
