import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import { SHELL } from '@touchline/shared/contracts/releases/release-map';
import { FillsContext, identityOf, queryClient, useSessionStore } from '@touchline/shared/shell';
import type { ComponentType, ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { ApplicationError } from './errors/application-error';
import { ErrorBoundary } from './errors/error-boundary';
import { WithFlags } from './flags/with-flags';
import { reportBrowserError } from './health/report-error';
import { RateLimitNotice } from './notices/rate-limit-notice';
import { useReleaseMap } from './remotes/release-map';
import { Site } from './routing/site';
import { SessionRedirects } from './session/session-redirects';
import { renderFills } from './slots/fills';
import { StartUp } from './start-up/start-up';

interface AppProps {
  isReady?: boolean;
  /** The server has its own of these for each page, and hydration has its own router. */
  Router?: ComponentType<{ children: ReactNode }>;
  client?: QueryClient;
}

export function App({ isReady, Router = BrowserRouter, client = queryClient }: AppProps) {
  const identity = useSessionStore(({ session }) => identityOf(session));
  return (
    // Rethrown on `window`, where the boot script listens for a shell that fails to mount.
    <ErrorBoundary
      fallback={
        <main>
          <ApplicationError />
        </main>
      }
      onError={(error) => {
        reportBrowserError(error, 'render', useReleaseMap.getState().apps[SHELL]);
        reportError(error);
      }}
    >
      <QueryClientProvider client={client}>
        <Router>
          <StartUp isReady={isReady}>
            <WithFlags>
              <FillsContext value={renderFills}>
                {/* Nothing on screen outlives the person and organisation that it was loaded for. */}
                <Site key={identity} />
              </FillsContext>
            </WithFlags>
          </StartUp>
          <SessionRedirects />
          <RateLimitNotice />
        </Router>
      </QueryClientProvider>
    </ErrorBoundary>
  );
}
