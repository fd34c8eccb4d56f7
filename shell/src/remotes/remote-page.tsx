import { SECOND } from '@touchline/shared/contracts';
import type { AppOutline } from '@touchline/shared/contracts/releases/release-map';
import { Loading } from '@touchline/shared/ui';
import { useEffect, useState } from 'react';
import { ApplicationError } from '../errors/application-error';
import { ErrorBoundary } from '../errors/error-boundary';
import { ErrorScreen } from '../errors/error-screen';
import { importedPage, type LoadedPage } from './import-page';
import { abandonUnfinishedLoads } from './load-file';
import { fallBack, loadPage } from './load-page';
import { reportOutcome } from './report-outcome';

const OFFER_RETRY_AFTER_MS = 7 * SECOND;

type State = LoadedPage | 'loading' | 'unavailable' | 'crashed';

/** One route of a remote, inside its own failure boundary. */
export function RemotePage({ release, path }: { release: AppOutline; path: string }) {
  const [state, setState] = useState<State>(importedPage(release, path) ?? 'loading');
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const giveUp = () => setState((now) => (now === 'loading' ? 'unavailable' : now));
    const show = (page: LoadedPage) => setState((now) => (typeof now === 'string' ? page : now));
    const timer = setTimeout(giveUp, OFFER_RETRY_AFTER_MS);
    loadPage(release, path).then(show, giveUp);
    return () => clearTimeout(timer);
  }, [release, path, attempt]);

  useEffect(() => {
    if (typeof state !== 'string' && state.release === release)
      reportOutcome(release, { failed: false });
  }, [state, release]);

  const retry = () => {
    abandonUnfinishedLoads();
    setState('loading');
    setAttempt(attempt + 1);
  };

  if (state === 'loading') return <Loading />;
  if (state === 'crashed') return <ApplicationError />;
  if (state === 'unavailable') {
    return (
      <ErrorScreen
        title="This page did not load"
        message="The rest of the site is still working. Check your connection, then try again."
        onRetry={retry}
      />
    );
  }

  const recover = () => {
    if (state.release !== release) setState('crashed');
    else fallBack(release, path).then(setState, () => setState('crashed'));
  };
  return (
    <ErrorBoundary key={state.release.version} fallback={<Loading />} onError={recover}>
      <state.Page />
    </ErrorBoundary>
  );
}
