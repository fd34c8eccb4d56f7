import * as z from 'zod';
import type { RouteRules } from '../route';
import type { FillRules } from '../slots';
import { flagName } from './flag-name';

export const MANIFEST_FILE = 'manifest.json';
export const MANIFEST_FORMAT = 1;
/** The code that draws an app's pages on the server. It is never among the files that are served. */
export const SERVER_BUNDLE_FILE = 'server.cjs';

export const appName = z
  .string()
  .max(40)
  .regex(/^(shell|mfe(-[a-z][a-z0-9]*)+)$/, "An app is 'shell' or named like 'mfe-bookings'");
export const appVersion = z.string().regex(/^[0-9a-f]{12}$/, 'A version is 12 hexadecimal digits');
const fileName = z.string().regex(/^\w[\w.-]{0,127}$/, 'A file name must stay in its own folder');

export interface ManifestRoute extends RouteRules {
  /** The exposed module that holds the page. */
  module?: string;
  redirectTo?: string;
  /** Everything that the page needs besides the entry. */
  files: string[];
}

/** What an app puts into a slot. */
export interface ManifestFill extends FillRules {
  /** Names it in every version of its app, as a path names a route. */
  id: string;
  module: string;
  files: string[];
}

const firstCall = z.object({
  call: z.string().regex(/^GET (\/[\w-]+)+$/, "A first call is named like 'GET /talent/options'"),
  input: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  when: z.record(z.string(), z.string().nullable()).optional(),
  signedIn: z.literal(true).optional(),
});

// Any layout, access rule or menu may be published: the gate asks whether the live shell knows it.
const route = z.looseObject({
  path: z.string().regex(/^(\*$|\/)/, "A route's path starts with a slash"),
  layout: z.string(),
  access: z.string(),
  title: z.string(),
  menus: z
    .array(
      z.looseObject({
        menu: z.string(),
        label: z.string(),
        order: z.number(),
        flag: flagName.optional(),
      }),
    )
    .optional(),
  flag: flagName.optional(),
  serverRendered: z.literal(true).optional(),
  firstCalls: z.array(firstCall).max(8, 'A route declares at most 8 first calls').optional(),
  module: z.string().optional(),
  redirectTo: z.string().optional(),
  files: z.array(fileName),
}) as z.ZodType as z.ZodType<ManifestRoute>;

const fill = z.looseObject({
  id: z.string(),
  slot: z.string(),
  order: z.number(),
  access: z.string(),
  flag: flagName.optional(),
  minHeight: z.number().min(0).max(2000).optional(),
  module: z.string(),
  files: z.array(fileName),
}) as z.ZodType as z.ZodType<ManifestFill>;

/** Fields by path, such as `list[].name`, each with the kinds of value that it can hold. */
const fields = z.record(z.string(), z.array(z.string()));

/** What a build says of itself. */
export const manifest = z.object({
  format: z.literal(MANIFEST_FORMAT, `This site reads manifests of format ${MANIFEST_FORMAT}`),
  app: appName,
  version: appVersion,
  packageVersion: z.string(),
  /** The files that start the app. */
  entry: z.array(fileName).min(1),
  /** Each file's subresource integrity hash. */
  files: z.record(fileName, z.string()),
  /** The hash of its server bundle, if it was built with one. */
  serverBundle: z.string().optional(),
  routes: z.array(route),
  fills: z.array(fill).optional(),
  /** The slots that its pages offer. */
  slots: z.array(z.string()).optional(),
  /** The paths that its code leads to, with `*` for text that is known only at run time. */
  links: z.array(z.string()).optional(),
  /** Selectors that could match outside the app. */
  globalSelectors: z.array(z.string()),
  needs: z.object({
    singletons: z.record(z.string(), z.object({ range: z.string(), exports: z.array(z.string()) })),
    calls: z.array(z.string()),
    /** For each call, the fields that its code names. */
    shapes: z.record(z.string(), z.object({ input: fields, output: fields })).optional(),
  }),
  /** What a shell gives to remotes. */
  offers: z
    .object({
      singletons: z.record(
        z.string(),
        z.object({ version: z.string(), exports: z.array(z.string()) }),
      ),
      layouts: z.array(z.string()),
      accessRules: z.array(z.string()),
      menus: z.array(z.string()),
    })
    .optional(),
});

export type Manifest = z.output<typeof manifest>;
