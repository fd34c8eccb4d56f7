import { DAY } from '@touchline/shared/contracts';
import type { Manifest } from '@touchline/shared/contracts/releases/manifest';
import { tenantsOf } from '@touchline/shared/contracts/releases/describe-change';
import type { Canary } from '@touchline/shared/contracts/releases/release';
import {
  isPreviewed,
  labelOf,
  SHELL,
  versionsIn,
  type AppRelease,
  type ReleaseMap,
} from '@touchline/shared/contracts/releases/release-map';
import { sessionOfCookie } from '../../domains/identity';
import { only, route, type Context, type Exchange } from '../../kernel';
import { currentRelease } from './current-release';
import { fallbackShell } from './fallback';
import { flagsFor, hasFlags } from './flags/flags-for';
import { previewOf } from './preview';
import { findPublished, requirePublished, type Published } from './published';
import { ticketNote } from './report';
import { isInShare, visitorOf } from './visitor';

const isInTrial = (
  { version, percent = 0, ...canary }: Canary,
  visitor: string,
  visitorTenantId?: number,
) =>
  isInShare(visitor + version, percent) || tenantsOf(canary).some((id) => id === visitorTenantId);

/** As much of a manifest as a browser is given. */
export const appReleaseOf = ({
  app,
  version,
  entry,
  files,
  routes,
  fills,
}: Manifest): AppRelease => ({
  app,
  version,
  entry,
  files,
  routes,
  fills,
});

/** The versions for one browser, and their builds. `brokenShell` names a shell that did not mount in it. */
export async function releasesFor(
  context: Context,
  { request, reply }: Exchange,
  brokenShell?: string,
): Promise<{ map: ReleaseMap<AppRelease>; builds: Published[] }> {
  const { db, clock } = context;
  const visitor = visitorOf(context, { request, reply });

  const [release, isFlagged] = await Promise.all([currentRelease(db), hasFlags(db)]);
  const live = release?.apps ?? {};
  const hasTenantTrial = Object.values(live).some(({ canary }) => canary?.tenantId);
  const tenantId =
    hasTenantTrial || isFlagged
      ? (await sessionOfCookie(context, request))?.session.tenantId
      : undefined;

  const versions = new Map(
    Object.entries(live).map(([app, { version, canary }]) => [
      app,
      canary && isInTrial(canary, visitor, tenantId) ? canary.version : version,
    ]),
  );
  const preview = await previewOf(context, request);
  for (const { app, version } of versionsIn(preview)) versions.set(app, version);

  const published = await findPublished(
    db,
    [...versions].map(([app, version]) => ({ app, version })),
  );
  const builds = new Map(published.map((build) => [build.manifest.app, build]));
  if (brokenShell && brokenShell === versions.get(SHELL) && !isPreviewed(preview, SHELL)) {
    const previous = await fallbackShell(
      db,
      live,
      brokenShell,
      published.map(({ manifest }) => manifest),
    );
    if (previous) builds.set(SHELL, previous);
  }

  const served = [...builds.values()].map(({ manifest }) => manifest);
  const map = {
    apps: Object.fromEntries(served.map((manifest) => [manifest.app, appReleaseOf(manifest)])),
    ticket: await ticketNote.write(
      context,
      { visitor, served: served.map(labelOf) },
      clock.after(DAY),
    ),
    preview,
    flags: isFlagged
      ? await flagsFor(db, {
          visitor,
          tenantId: tenantId ?? null,
          preview,
        })
      : undefined,
  };
  return { map, builds: [...builds.values()] };
}

export const current = route('GET /releases/current', {
  access: 'public',
  handle: async (exchange, context) => (await releasesFor(context, exchange)).map,
});

export const files = route('GET /releases/files', {
  access: 'public',
  async handle({ input, reply }, { db }) {
    const { manifest } = only(await requirePublished(db, [input]));
    reply.header('cache-control', 'public, max-age=31536000, immutable');
    return manifest;
  },
});

export const withdrawn = route('GET /releases/withdrawn', {
  access: 'public',
  handle: async (_, { db }) => (await currentRelease(db))?.withdrawn ?? [],
});
