import type { Manifest } from '@touchline/shared/contracts/releases/manifest';
import type { Change, LiveSet, ReleaseAction } from '@touchline/shared/contracts/releases/release';
import type { SourceCommit } from '@touchline/shared/contracts/releases/source-commit';
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { tenants } from '../../domains/identity/tables';
import { identity, instant } from '../../kernel/tables';

/** A published build. Its row is written last, so a publish that was cut off shows nothing. */
export const appVersions = pgTable(
  'app_versions',
  {
    app: text().notNull(),
    version: text().notNull(),
    manifest: jsonb().$type<Manifest>().notNull(),
    /** Each file's size after brotli. */
    sizes: jsonb().$type<Record<string, number>>().notNull(),
    /** Its own to each upload, so that two publishers can never mix their files. */
    folder: text().notNull(),
    source: jsonb().$type<SourceCommit>(),
    /** Its manifest names one, and someone who may ship server code has published it. */
    hasServerBundle: boolean().notNull().default(false),
    publishedBy: text().notNull(),
    publishedAt: instant().notNull(),
    lastServedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.app, table.version] })],
);

/** Append-only. The newest row names everything that is live. */
export const releases = pgTable('releases', {
  id: identity(),
  apps: jsonb().$type<LiveSet>().notNull(),
  /** Versions that were rolled back or aborted, as app@version, which open tabs must leave. */
  withdrawn: text().array().notNull(),
  clientVersion: text().notNull(),
  /** The release that undoing this one returns to. */
  undoesTo: integer(),
  action: text().$type<ReleaseAction>().notNull(),
  changes: jsonb().$type<Change[]>().notNull(),
  actor: text().notNull(),
  reason: text(),
  createdAt: instant().notNull(),
});
export type Release = typeof releases.$inferSelect;

/** One row for each browser that has run a version. */
export const releaseReports = pgTable(
  'release_reports',
  {
    app: text().notNull(),
    version: text().notNull(),
    /** Keyed hashes that differ for each version, so they follow nobody around. */
    visitor: text().notNull(),
    network: text().notNull(),
    failed: boolean().notNull(),
    slow: boolean().notNull().default(false),
    at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.app, table.version, table.visitor] }),
    index().on(table.at),
  ],
);

export const deployTokens = pgTable('deploy_tokens', {
  name: text().primaryKey(),
  hash: text().notNull().unique(),
  apps: text().array().notNull(),
  /** Whether it may ship code that runs on the server. */
  serverCode: boolean().notNull().default(false),
  createdAt: instant().notNull(),
});

export const flags = pgTable('flags', {
  name: text().primaryKey(),
  /** The share of everyone for whom it is on, besides its organisations. */
  percent: doublePrecision().notNull(),
  updatedAt: instant().notNull(),
});

export const flagTenants = pgTable(
  'flag_tenants',
  {
    flag: text()
      .notNull()
      .references(() => flags.name, { onDelete: 'cascade' }),
    tenantId: integer()
      .notNull()
      .references(() => tenants.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.flag] }), index().on(table.flag)],
);
