import * as z from 'zod';
import type { Contracts } from '../contract';
import { id } from '../fields/id';
import { flagValues } from '../flags/flag';
import { appName, appVersion, manifest } from './manifest';
import { change, releaseAction } from './release';
import { sourceCommit } from './source-commit';

const oneVersion = z.object({ app: appName, version: appVersion });
const appRelease = manifest.pick({
  app: true,
  version: true,
  entry: true,
  files: true,
  routes: true,
  fills: true,
});

const decision = z.object({
  reason: z.string().trim().max(500).optional(),
  /** Runs the gate and reports, but changes nothing. */
  dryRun: z.boolean().optional(),
  /** What a dry run reported. If the call would now do anything else, it is refused. */
  expectedChanges: z.array(change).max(1000).optional(),
});
const outcome = z.object({
  releaseId: z.int().nullable(),
  changes: z.array(change),
  /** Versions that this serves again after they were withdrawn, as app@version, if any. */
  reinstated: z.array(z.string()).optional(),
  /** What other apps are left linking to or filling in vain, when one is retired. */
  deadEnds: z.array(z.string()).optional(),
  /** For a promotion: how a canary is worse, or that it has had too few visitors to tell. */
  warnings: z.array(z.string()).optional(),
});

const health = z.object({
  version: appVersion,
  loads: z.int(),
  errors: z.int(),
  ...sourceCommit.partial().shape,
});
const tokenName = z.string().trim().min(1).max(60);

export const releaseCalls = {
  'GET /releases/current': {
    summary: 'The version of each app that this visitor gets',
    input: z.object({}),
    output: z.object({
      apps: z.record(z.string(), appRelease),
      ticket: z.string(),
      flags: flagValues.optional(),
    }),
  },
  'GET /releases/files': {
    summary: "A published version's files, with their hashes, and those that each route needs",
    input: oneVersion,
    output: appRelease,
  },
  'GET /releases/withdrawn': {
    summary: 'The versions that open tabs should leave, as app@version',
    input: z.object({}),
    output: z.array(z.string()),
  },
  'GET /releases/fallback': {
    summary: 'The previous compatible version of an app, for a tab in which this one failed',
    input: oneVersion.extend({ shellVersion: appVersion }),
    output: appRelease.nullable(),
  },
  'POST /releases/report': {
    summary: 'Say that a version loaded, or failed, in a document that this site served',
    input: oneVersion.extend({ ticket: z.string().max(8192), failed: z.boolean() }),
    output: z.null(),
  },
  'GET /releases/status': {
    summary: 'What is live, with load and error counts',
    input: z.object({}),
    output: z.object({
      releaseId: z.int().nullable(),
      apps: z.record(
        z.string(),
        health.extend({
          previous: appVersion.nullable(),
          canary: health
            .extend({
              percent: z.number().optional(),
              tenantId: z.int().optional(),
              otherTenantIds: z.array(z.int()).optional(),
            })
            .nullable(),
          published: z.array(
            health.extend({ publishedAt: z.iso.datetime(), publishedBy: z.string() }),
          ),
        }),
      ),
      /** The apps that were once live and now are not, each at its last version. */
      retired: z.array(oneVersion).optional(),
    }),
  },
  'GET /releases/history': {
    summary: 'Every release, newest first',
    input: z.object({ page: id.default(1), pageSize: z.int().min(1).max(100).default(20) }),
    output: z.object({
      totalCount: z.int(),
      list: z.array(
        z.object({
          id: z.int(),
          action: releaseAction,
          actor: z.string(),
          reason: z.string().nullable(),
          changes: z.array(change),
          createdAt: z.iso.datetime(),
        }),
      ),
    }),
  },
  'POST /releases/publish': {
    summary:
      'Store a build for good, from a zip of its folder, with any source maps and source-commit.json',
    input: z.object({}),
    files: true,
    output: oneVersion.extend({
      isNew: z.boolean(),
      /** Why its pages will not be drawn on the server, although they ask to be. */
      warnings: z.array(z.string()).optional(),
    }),
  },
  'GET /releases/download': {
    summary: 'A published version, as a zip that another site can be given to publish',
    input: oneVersion,
    output: z.file(),
  },
  'POST /releases/release': {
    summary: 'Make published versions live as one set, or start them as canaries',
    input: decision.extend({
      versions: z.record(z.string().max(40), appVersion),
      percent: z.number().gt(0).max(100).optional(),
      tenantId: id.optional(),
      /** Further organisations that get the canary. */
      otherTenantIds: z.array(id).max(100).optional(),
      /** False refuses to put an end to a running canary of another version. */
      replaceCanary: z.boolean().optional(),
    }),
    output: outcome,
  },
  'POST /releases/promote': {
    summary: "Make an app's canary, or every canary, stable",
    input: decision.extend({ app: appName.optional() }),
    output: outcome,
    invalidates: ['GET /releases/status'],
  },
  'POST /releases/abort': {
    summary: "Withdraw an app's canary, or every canary",
    input: decision.extend({ app: appName.optional() }),
    output: outcome,
    invalidates: ['GET /releases/status'],
  },
  'POST /releases/rollback': {
    summary: 'Return one app to its previous version, or the whole set to an earlier release',
    input: decision.extend({ app: appName.optional(), toReleaseId: id.optional() }),
    output: outcome,
    invalidates: ['GET /releases/status'],
  },
  'POST /releases/retire': {
    summary: 'Take an app off the site, and name what links to it. Rolling it back undoes this',
    input: decision.extend({ app: appName }),
    output: outcome,
    invalidates: ['GET /releases/status'],
  },
  'POST /releases/preview': {
    summary: 'Make an expiring link that shows one or more versions inside the live site',
    input: oneVersion.extend({
      /** The link carries them all, and must fit in an address. */
      others: z.array(oneVersion).max(7, 'A preview holds at most 8 apps').optional(),
      path: z.string().max(1000).optional(),
      minutes: z.int().min(1).max(10_080).default(60),
    }),
    output: z.object({ url: z.string(), expiresAt: z.iso.datetime() }),
  },
  'POST /releases/prune': {
    summary: 'Remove versions that are not live, a fallback or recently served',
    input: z.object({ days: z.int().min(1).max(3650).default(30), dryRun: z.boolean().optional() }),
    output: z.array(oneVersion),
  },
  'GET /releases/packages': {
    summary: "What a remote's own repository installs, to match this site",
    input: z.object({}),
    output: z.object({
      tarballs: z.object({ cli: z.base64(), shared: z.base64() }),
      /** The exact version of each library that shared uses here. */
      libraries: z.record(z.string(), z.string()),
      /** The packages that check and test a remote, with their ranges. */
      tools: z.record(z.string(), z.string()),
    }),
  },
  'POST /releases/createToken': {
    summary: 'Make a deploy token for the named apps. It is shown once',
    input: z.object({
      name: tokenName,
      apps: z.array(appName).min(1).max(100),
      /** Lets it ship code that runs on the server, to draw pages. */
      serverCode: z.boolean().optional(),
    }),
    output: z.object({ token: z.string() }),
    creates: 'secret',
  },
  'GET /releases/listTokens': {
    summary: 'The deploy tokens in use',
    input: z.object({}),
    output: z.array(
      z.object({
        name: z.string(),
        apps: z.array(z.string()),
        serverCode: z.boolean().optional(),
        createdAt: z.iso.datetime(),
      }),
    ),
  },
  'POST /releases/revokeToken': {
    summary: 'Revoke a deploy token',
    input: z.object({ name: tokenName }),
    output: z.null(),
  },
} satisfies Contracts;
