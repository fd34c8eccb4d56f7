import * as z from 'zod';
import type { RouteRules } from '../route';

export const MANIFEST_FILE = 'manifest.json';
export const MANIFEST_FORMAT = 1;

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

// Any layout, access rule or menu may be published: the gate asks whether the live shell knows it.
const route = z.looseObject({
  path: z.string().regex(/^(\*$|\/)/, "A route's path starts with a slash"),
  layout: z.string(),
  access: z.string(),
  title: z.string(),
  menus: z
    .array(z.looseObject({ menu: z.string(), label: z.string(), order: z.number() }))
    .optional(),
  module: z.string().optional(),
  redirectTo: z.string().optional(),
  files: z.array(fileName),
}) as z.ZodType as z.ZodType<ManifestRoute>;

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
  routes: z.array(route),
  /** Selectors that could match outside the app. */
  globalSelectors: z.array(z.string()),
  needs: z.object({
    singletons: z.record(z.string(), z.object({ range: z.string(), exports: z.array(z.string()) })),
    calls: z.array(z.string()),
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
