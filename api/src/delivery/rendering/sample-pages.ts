import type { Manifest, ManifestRoute } from '@touchline/shared/contracts/releases/manifest';
import type { AppVersion } from '@touchline/shared/contracts/releases/release-map';
import { matchPath } from 'react-router';
import { allPublicPages, type Context } from '../../kernel';
import { appReleaseOf, currentRelease, findPublished, publicFlags } from '../releases';
import { canDraw, type Releases } from './site-drawing';

export interface DrawnRoute {
  manifest: Manifest;
  route: ManifestRoute;
}

/** The stable versions, but for these, as a visitor in no trial gets them. */
export async function stableReleases(
  { db }: Context,
  instead: AppVersion[] = [],
): Promise<Releases> {
  const live = Object.entries((await currentRelease(db))?.apps ?? {});
  const versions = new Map(live.map(([app, { version }]) => [app, { app, version }]));
  for (const each of instead) versions.set(each.app, each);

  const builds = await findPublished(db, [...versions.values()]);
  const apps = builds.map(({ manifest }) => [manifest.app, appReleaseOf(manifest)] as const);
  const map = { apps: Object.fromEntries(apps), ticket: '', flags: await publicFlags(db) };
  return { map, builds };
}

/** The routes that the server draws in a set. */
export const drawnRoutesOf = ({ builds }: Releases): DrawnRoute[] =>
  builds
    .filter(({ manifest }) => canDraw(builds, manifest.app))
    .flatMap(({ manifest }) =>
      manifest.routes
        .filter(({ serverRendered }) => serverRendered)
        .map((route) => ({ manifest, route })),
    );

/** Makes the function that gives an address of a route: a real page's, if the site has one. */
export function sampleAddresses(context: Context) {
  let listed: Promise<string[][]> | undefined;

  return async ({ path }: ManifestRoute): Promise<string> => {
    const invented = path.replace(/:[\w-]+\??|\*/g, 'example').replace(/^(?!\/)/, '/');
    const pages = await allPublicPages(context);
    if (!pages.some((page) => page.path === path)) return invented;

    listed ??= Promise.all(pages.map((page) => page.list(context)));
    const [start = ''] = path.split(':');
    const isOfRoute = (each: string) => each.startsWith(start) && matchPath(path, each);
    return (await listed).flat().find(isOfRoute) ?? invented;
  };
}
