import type { AppOutline } from '@touchline/shared/contracts/releases/release-map';
import { normalAddress } from '@touchline/shared/contracts/rendering/address';
import type { Drawing } from '@touchline/shared/contracts/rendering/page-data';
import { queryClient } from '@touchline/shared/shell';
import { startTransition, Suspense } from 'react';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { App } from '../app';
import { reportBrowserError } from '../health/report-error';
import { importedPage } from '../remotes/import-page';
import { PartsContext, type Parts } from '../remotes/parts-context';
import { keyOf } from '../remotes/parts';
import { nextTask } from '../start-up/yield';
import { createHydrationRouter } from './hydration-router';
import { loadParts } from './load-parts';
import { restoreStyles } from './restore-styles';
import { noteFocus } from './resume-input';
import { seedQueries } from './seed-queries';

/**
 * Hydrates a drawn page once its code is here. Where this browser would not draw the same, as when
 * an earlier version stands in, the page is drawn afresh from the same replies.
 */
export async function takeOver(container: HTMLElement, drawing: Drawing): Promise<Root> {
  const { areAllLoaded, standIns } = await loadParts(drawing.parts);
  // Running the page's modules and starting React are each a task of their own.
  await nextTask();
  seedQueries(queryClient, drawing.queries);
  noteFocus();

  const parts: Parts = {
    atHand: (release: AppOutline, id) =>
      importedPage(release, id) ?? standIns.get(keyOf(release, id)),
    Boundary: Suspense,
  };
  const site = (
    <PartsContext value={parts}>
      <App isReady Router={createHydrationRouter()} />
    </PartsContext>
  );

  if (!areAllLoaded || !isHere(drawing)) {
    const root = createRoot(container);
    root.render(site);
    return root;
  }
  restoreStyles(container, drawing.styles);
  // As a transition, React hydrates in slices of a few milliseconds.
  return new Promise((resolve) =>
    startTransition(() => resolve(hydrateRoot(container, site, { onRecoverableError }))),
  );
}

/** A reload keeps the state that a link was followed with, and the server knew nothing of that. */
const isHere = ({ address }: Drawing) =>
  address === normalAddress(location.pathname, new URLSearchParams(location.search)) &&
  !(history.state as { usr?: unknown } | null)?.usr;

/** Reported with no stack, and so not held against the version: a translator or an extension causes these too. */
function onRecoverableError(error: unknown): void {
  console.error(error);
  reportBrowserError(`The page did not hydrate. ${String(error)}`, 'render');
}
