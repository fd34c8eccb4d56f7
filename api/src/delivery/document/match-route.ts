import { isReachable } from '@touchline/shared/contracts/releases/flags';
import type { ManifestRoute } from '@touchline/shared/contracts/releases/manifest';
import type { AppRelease, ReleaseMap } from '@touchline/shared/contracts/releases/release-map';
import { routesNear } from '@touchline/shared/contracts/releases/routes-near';
import { matchRoutes } from 'react-router';

export interface Match {
  release: AppRelease;
  route: ManifestRoute;
  params: Record<string, string | undefined>;
}

/** The route that the shell will show for a path, by the same router's ranking. */
export function matchRoute(
  { apps, flags }: ReleaseMap<AppRelease>,
  pathname: string,
): Match | undefined {
  const routes = Object.values(apps).flatMap((release) =>
    release.routes
      .filter((route) => isReachable(flags, release.app, route))
      .map((route) => ({ path: route.path, release, route })),
  );
  const [match] = matchRoutes(routesNear(routes, pathname), { pathname }) ?? [];
  return match && { ...match.route, params: match.params };
}
