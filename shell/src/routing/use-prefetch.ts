import type { User } from '@touchline/shared/session';
import { useEffect } from 'react';
import { importPage } from '../remotes/import-page';
import { listFiles } from '../remotes/list-files';
import { useReleaseMap } from '../remotes/release-map';
import { refusalOf } from './guard';
import { routeAt, type SiteRoute } from './site-routes';

const SIGNS_OF_INTENT = ['pointerover', 'focusin', 'touchstart'];
const SETTLED_AFTER_MS = 2000;

/** One at a time, so that the page's own requests always come first. */
async function listEveryAppsFiles(): Promise<void> {
  for (const app of Object.values(useReleaseMap.getState().apps))
    await listFiles(app).catch(() => undefined);
}

/** Loads the page behind any link, in any remote, as soon as someone reaches for it. */
export function usePrefetch(routes: SiteRoute[], user: User | null): void {
  useEffect(() => {
    const timer = setTimeout(() => void listEveryAppsFiles(), SETTLED_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    const prefetch = ({ target }: Event) => {
      const link = target instanceof Element ? target.closest('a') : null;
      if (link?.origin !== location.origin) return;
      const linked = routeAt(routes, link.pathname);
      const route = linked.redirectTo ? routeAt(routes, linked.redirectTo) : linked;
      if (!route.release || refusalOf(route, user)) return;
      // A failure here is met again, and dealt with, if the link is followed.
      importPage(route.release, route.path).catch(() => undefined);
    };

    for (const type of SIGNS_OF_INTENT)
      document.addEventListener(type, prefetch, { passive: true });
    return () => {
      for (const type of SIGNS_OF_INTENT) document.removeEventListener(type, prefetch);
    };
  }, [routes, user]);
}
