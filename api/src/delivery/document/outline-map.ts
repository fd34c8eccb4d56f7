import type {
  AppOutline,
  AppRelease,
  ReleaseMap,
} from '@touchline/shared/contracts/releases/release-map';

const outlineOf = ({ app, version, routes, fills }: AppRelease): AppOutline => ({
  app,
  version,
  routes: routes.map(
    ({ module, files, description, firstCalls, serverRendered, ...rules }) => rules,
  ),
  fills: fills?.map(({ module, files, ...rules }) => rules),
});

/** Hashes do not compress, so a document that held every app's would grow by 2 kB with each. */
export function outlineMap(map: ReleaseMap<AppRelease>, inFull: unknown[]): ReleaseMap {
  const apps = Object.values(map.apps).map((release) =>
    inFull.includes(release.app) ? release : outlineOf(release),
  );
  return { ...map, apps: Object.fromEntries(apps.map((each) => [each.app, each])) };
}
