import { getConfiguration } from '@touchline/shared/api';
import { useTitleOverride } from '@touchline/shared/shell';
import { useEffect } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';
import type { SiteRoute } from './site-routes';
import { usePathChange } from './use-path-change';

/** What a page load would do by itself: name the tab, go to the top and move the focus. */
export function useRouteChangeEffects(route: SiteRoute): void {
  // Followed outside React, or a page that names itself would have the whole site rendered again.
  useEffect(() => {
    function nameTab({ title }: { title?: string }) {
      document.title = `${getConfiguration().siteName} - ${title ?? route.title}`;
    }
    nameTab(useTitleOverride.getState());
    return useTitleOverride.subscribe(nameTab);
  }, [route.title]);

  // On Back and Forward the browser restores the scroll position.
  const isHistoryMove = useNavigationType() === NavigationType.Pop;
  usePathChange(() => {
    if (!isHistoryMove) scrollTo({ top: 0 });
    document.querySelector('main')?.focus({ preventScroll: true });
  });
}
