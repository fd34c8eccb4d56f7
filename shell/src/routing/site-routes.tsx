import type { RouteRules } from '@touchline/shared/contracts';
import { labelOf, type AppOutline } from '@touchline/shared/contracts/releases/release-map';
import { useMemo, type ReactNode } from 'react';
import { matchRoutes } from 'react-router-dom';
import { ApplicationError } from '../errors/application-error';
import { useReleaseMap } from '../remotes/release-map';
import { RemotePage } from '../remotes/remote-page';
import { LogoutPage } from '../session/logout-page';

export interface SiteRoute extends RouteRules {
  redirectTo?: string;
  page: ReactNode;
  /** The remote that it came from. */
  release?: AppOutline;
}

const open = { access: 'public', layout: 'minimal', duringOnboarding: true } as const;

const OWN_ROUTES: SiteRoute[] = [
  { ...open, path: '/error', title: 'Error', page: <ApplicationError /> },
  { ...open, path: '/auth/logout', title: 'Logout', page: <LogoutPage /> },
  { ...open, path: '/logout', title: 'Logout', page: <LogoutPage /> },
];

/** For a site on which no remote claims the catch-all. */
const LAST_RESORT: SiteRoute = { ...open, path: '*', title: 'Error', page: <ApplicationError /> };

/** Every route of the site: the shell's own, and those in the release map. */
export function useSiteRoutes(): SiteRoute[] {
  const apps = useReleaseMap((map) => map.apps);
  return useMemo(() => [...OWN_ROUTES, ...Object.values(apps).flatMap(routesOf)], [apps]);
}

/** The first segment, unless it is a parameter or a wildcard. */
const areaOf = (path: string) => /^\/([\w-]*)(\/|$)/.exec(path)?.[1]?.toLowerCase();

export function routeAt(routes: SiteRoute[], pathname: string): SiteRoute {
  // The router ranks and compiles every route that it is given, on every call.
  const area = areaOf(pathname);
  const nearby = routes.filter(({ path }) => area === undefined || (areaOf(path) ?? area) === area);
  return matchRoutes(nearby, pathname)?.[0]?.route ?? LAST_RESORT;
}

function routesOf(release: AppOutline): SiteRoute[] {
  return release.routes.map((route) => ({
    ...route,
    release,
    page: <RemotePage key={labelOf(release) + route.path} release={release} path={route.path} />,
  }));
}
