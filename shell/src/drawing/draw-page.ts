import type { Drawing } from '@touchline/shared/contracts/rendering/page-data';
import type { DrawnPage, PageToDraw } from '@touchline/shared/contracts/rendering/server-entry';
import { isFinal } from '@touchline/shared/shell';
import { Suspense, type SuspenseProps } from 'react';
import { redirectFor } from '../routing/guard';
import { routeAt, siteRoutes } from '../routing/site-routes';
import { answer, waitingIn } from './ask-for-replies';
import { liftStyles } from './lift-styles';
import { enterPage, renderOnce } from './render-once';
import { serverParts } from './server-parts';

/** A page that needs more is sent as far as it has got, and the browser does the rest. */
const MAX_RENDERS = 5;

/** How React marks a boundary whose content suspended or threw. */
const UNFINISHED = '<!--$!-->';

const NoBoundary = ({ children }: SuspenseProps) => children;

/** Renders until the page asks for no more replies and no more code. */
export async function drawPage(page: PageToDraw): Promise<DrawnPage | null> {
  enterPage(page);
  const route = routeAt(siteRoutes(), page.address.replace(/\?.*/s, ''));
  if (!route.release || !route.serverRendered || route.redirectTo || redirectFor(route, null))
    return null;

  const { atHand, loadWanted, loaded } = serverParts(page);
  atHand(route.release, route.path);
  await loadWanted();
  if (loaded().length === 0) return null;

  const requests = new Set<string>();
  const failed = new Set<string>();
  async function get(request: string) {
    requests.add(request);
    const reply = await page.get(request).catch(() => undefined);
    if (reply && isFinal(reply.httpStatus)) return reply;
    failed.add(request);
    throw new Error(`${request} failed.`);
  }

  const queries: Drawing['queries'] = [];
  const asked = new Set<string>();
  for (let renders = 1; ; renders++) {
    const { html, client } = renderOnce(page, queries, { atHand, Boundary: Suspense });
    const waiting = waitingIn(client).filter(({ queryHash }) => !asked.has(queryHash));
    const isUnfinished = html.includes(UNFINISHED);

    if (renders < MAX_RENDERS) {
      for (const { queryHash } of waiting) asked.add(queryHash);
      const answers = Promise.all(waiting.map((query) => answer(query, get)));
      const hasNewCode = await loadWanted();
      queries.push(...(await answers).filter((each) => each !== undefined));
      if (failed.size > 0) return null;
      // A lazy component is there by the next render.
      if (hasNewCode || waiting.length > 0 || isUnfinished) continue;
    }

    // A boundary swallows what its content throws. Without one, the error comes out.
    if (isUnfinished) renderOnce(page, queries, { atHand, Boundary: NoBoundary });

    const { styles, ...markup } = liftStyles(html);
    const drawing = { address: page.address, parts: loaded(), styles, queries };
    return { ...markup, drawing, requests: [...requests] };
  }
}
