import type { PartnershipOption } from '@touchline/shared/contracts/clubs/partnership';
import {
  boolean,
  index,
  integer,
  pgTable,
  point,
  smallint,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { identity, instant } from '../../kernel/tables';
import { tenants } from '../identity/tables';

const tenantId = () => integer().references(() => tenants.id, { onDelete: 'cascade' });

/** Every club has one. */
export const clubAccounts = pgTable('club_accounts', {
  tenantId: tenantId().primaryKey(),
  /** It has yet to finish the last two steps of its signup. */
  needsSetup: boolean().notNull().default(false),
  partnershipOption: smallint().$type<PartnershipOption>().notNull().default(3),
  /** Where it goes when its option 1 ends. */
  nextOption: smallint().$type<PartnershipOption>().notNull().default(2),
  /** Its seats are not billed before this, while its squad changes or a charge is under way. */
  seatsHeldUntil: instant(),
  /** The name that a host vouched for. Null until they do, and again once it changes. */
  verifiedName: text(),
  /** When it lost its verification. */
  unverifiedAt: instant(),
  /** How many people it has ever mailed an invitation to. */
  invitationsSent: integer().notNull().default(0),
  /** The key of its join link, while that is on. It is kept as it is, to be shown again. */
  joinKey: text().unique(),
  /** On option 1, it offers to pay for those who come by its join link. */
  paysForJoiners: boolean().notNull().default(false),
});
export type ClubAccount = typeof clubAccounts.$inferSelect;

/** What a club's public page shows, beside the name and logo of its organisation. */
export const clubProfiles = pgTable('club_profiles', {
  tenantId: tenantId().primaryKey(),
  sport: text().notNull(),
  town: text().notNull(),
  location: point({ mode: 'xy' }).notNull(),
  story: text().notNull(),
});

/**
 * A tie between a club and a player. `Invited` and `Declined` have an address and no player.
 * `Named` is the player's word alone, and `Joined` has the consent of both. An ended one is deleted.
 * An invitation that waits for the club to be verified has no key or expiry yet.
 */
export const squadLinks = pgTable(
  'squad_links',
  {
    id: identity(),
    clubId: tenantId().notNull(),
    /** The player's own organisation. */
    playerId: tenantId().unique('squad_links_one_club'),
    status: text().$type<'Invited' | 'Declined' | 'Named' | 'Joined'>().notNull(),
    /** The option whose share the player has agreed to. It never beats the one on offer. */
    option: smallint().$type<PartnershipOption>(),
    /** What a `Named` player agreed to by the join link, to apply once they are confirmed. */
    requestedOption: smallint().$type<PartnershipOption>(),
    /** On option 1 the club offers them a seat. Otherwise it offers option 2. */
    isPaidFor: boolean().notNull().default(true),
    groups: text().array().notNull().default([]),
    /** The club's share has risen, and the player has yet to be mailed about it. */
    isShareMailDue: boolean().notNull().default(false),

    firstName: text(),
    lastName: text(),
    email: text(),
    keyHash: text().unique(),
    expiresAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [unique().on(table.clubId, table.email), index().on(table.email)],
);
export type SquadLink = typeof squadLinks.$inferSelect;
