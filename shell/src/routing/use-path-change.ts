import { useLocation } from '@touchline/shared/router';
import { useEffect, useEffectEvent, useRef } from 'react';

/** Runs on each move to another path: not on the first page, and not for a new query string. */
export function usePathChange(onChange: () => void): void {
  const { pathname } = useLocation();
  const previous = useRef(pathname);
  const notify = useEffectEvent(onChange);

  useEffect(() => {
    if (previous.current !== pathname) notify();
    previous.current = pathname;
  }, [pathname]);
}
