import { SHELL, SHELL_MOUNTED_EVENT } from '@touchline/shared/contracts/releases/release-map';
import { Loading } from '@touchline/shared/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { ErrorScreen } from '../errors/error-screen';
import { useReleaseMap } from '../remotes/release-map';
import { reportOutcome } from '../remotes/report-outcome';
import { keepSessionFresh } from '../session/keep-session-fresh';
import { arrive } from './arrive';
import { loadConfiguration } from './load-configuration';

interface StartUpProps {
  /** The configuration and the session are known already. */
  isReady?: boolean;
  children: ReactNode;
}

/** Holds the site back until the configuration and the session are known. */
export function StartUp({ isReady, children }: StartUpProps) {
  const [state, setState] = useState<'starting' | 'ready' | Error>(isReady ? 'ready' : 'starting');

  useEffect(() => {
    if (isReady) return;
    Promise.all([loadConfiguration(), arrive(location.pathname)]).then(
      () => setState('ready'),
      (error: unknown) => setState(error as Error),
    );
  }, [isReady]);

  useEffect(() => {
    if (state === 'starting') return;
    dispatchEvent(new Event(SHELL_MOUNTED_EVENT));
    if (state !== 'ready') return;
    const shell = useReleaseMap.getState().apps[SHELL];
    if (shell) reportOutcome(shell, { failed: false });
    return keepSessionFresh();
  }, [state]);

  if (state === 'ready') return children;
  return (
    <main>
      {state === 'starting' ? (
        <Loading>Initializing...</Loading>
      ) : (
        <ErrorScreen
          title="Error initializing application, please reload the page."
          message={state.message}
          reloadTo={location.pathname + location.search}
        />
      )}
    </main>
  );
}
