import type { PageToDraw } from '@touchline/shared/contracts/rendering/server-entry';
import type { Drawing } from '@touchline/shared/contracts/rendering/page-data';
import { createQueryClient, NO_FLAGS, useFlags } from '@touchline/shared/shell';
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server.edge';
import { StaticRouter } from 'react-router-dom';
import { App } from '../app';
import { seedQueries } from '../hydration/seed-queries';
import { PartsContext, type Parts } from '../remotes/parts-context';
import { useReleaseMap } from '../remotes/release-map';
import { configure } from '../start-up/load-configuration';

/** Makes the stores this page's, until the caller next waits. */
export function enterPage({ map, configuration }: PageToDraw): void {
  configure(configuration);
  useFlags.setState(map.flags ?? NO_FLAGS, true);
  useReleaseMap.setState(map, true);
}

/** Renders the page with the replies and the code that there are so far, and a cache of its own. */
export function renderOnce(page: PageToDraw, queries: Drawing['queries'], parts: Parts) {
  enterPage(page);
  const client = createQueryClient();
  seedQueries(client, queries);
  const Router = ({ children }: { children: ReactNode }) => (
    <StaticRouter location={page.address}>{children}</StaticRouter>
  );
  const html = renderToString(
    <PartsContext value={parts}>
      <App isReady Router={Router} client={client} />
    </PartsContext>,
  );
  return { html, client };
}
