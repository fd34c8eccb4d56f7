import type { AppOutline } from '@touchline/shared/contracts/releases/release-map';
import { use, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { ErrorBoundary } from '../errors/error-boundary';
import { reportBrowserError } from '../health/report-error';
import { noteRunning } from '../health/running-versions';
import type { LoadedPage } from './import-page';
import { abandonUnfinishedLoads } from './load-file';
import { fallBack, loadPage, OFFER_RETRY_AFTER_MS } from './load-page';
import { PartsContext, type Absence } from './parts-context';
import { reportOutcome } from './report-outcome';

interface RemoteComponentProps {
  release: AppOutline;
  /** A route's path, or a fill's id. */
  id: string;
  props?: object;
  /** What to show while there is no component to show. */
  instead: (absence: Absence, retry: () => void) => ReactNode;
  /** Mounts together with the component. */
  children?: ReactNode;
}

/** A page or a fill, inside its own failure boundary. */
export function RemoteComponent({ release, id, props, instead, children }: RemoteComponentProps) {
  const { atHand, Boundary } = use(PartsContext);
  const [state, setState] = useState<LoadedPage | Absence>(() => atHand(release, id) ?? 'loading');
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const giveUp = () => setState((now) => (now === 'loading' ? 'unavailable' : now));
    const show = (page: LoadedPage) => setState((now) => (typeof now === 'string' ? page : now));
    const timer = setTimeout(giveUp, OFFER_RETRY_AFTER_MS);
    loadPage(release, id).then(show, giveUp);
    return () => clearTimeout(timer);
  }, [release, id, attempt]);

  useEffect(() => {
    if (typeof state !== 'string' && state.release === release)
      reportOutcome(release, { failed: false });
  }, [state, release]);

  const running = typeof state === 'string' ? release : state.release;
  useLayoutEffect(() => noteRunning(running), [running]);

  const retry = () => {
    abandonUnfinishedLoads();
    setState('loading');
    setAttempt(attempt + 1);
  };

  if (typeof state === 'string') return instead(state, retry);

  const recover = (error: unknown) => {
    reportBrowserError(error, 'render', state.release);
    if (state.release !== release) setState('crashed');
    else fallBack(release, id).then(setState, () => setState('crashed'));
  };
  const waiting = instead('loading', retry);
  return (
    <ErrorBoundary key={state.release.version} fallback={waiting} onError={recover}>
      <Boundary fallback={waiting}>
        <state.Page {...props} />
        {children}
      </Boundary>
    </ErrorBoundary>
  );
}
