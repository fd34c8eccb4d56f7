import {
  HEAD_START_SCRIPT,
  renderDocument,
  RENDERING_HEADER,
} from '@touchline/api/delivery/document';
import type { Reply } from '@touchline/shared/contracts';
import type { AppRelease, ReleaseMap } from '@touchline/shared/contracts/releases/release-map';
import { normalAddress } from '@touchline/shared/contracts/rendering/address';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Plan } from '@touchline/cli/build/plan';
import type { DevelopmentOutput } from '@touchline/cli/dev/development-output';
import { RECORD_RENDERERS } from '@touchline/cli/dev/development-react';
import { releasesOf, wantsPage } from '@touchline/cli/dev/development-server';
import { developmentDrawing } from './development-drawing';

interface Development {
  root: string;
  siteUrl: string;
  plans: Plan[];
  readOutput: () => Promise<DevelopmentOutput>;
}

/** Middleware that answers page requests with the live release map, but with these apps in development. */
export function developmentDocument({ root, siteUrl, plans, readOutput }: Development) {
  const overrides = releasesOf(plans);
  const draw = developmentDrawing(root, siteUrl);

  /** The site knows whether drawing is off, and which cookie is a session. */
  async function mayDraw({ headers: { cookie = '' } }: IncomingMessage) {
    const { headers } = await fetch(siteUrl, { method: 'HEAD', headers: { cookie } });
    return !['session', 'off'].includes(headers.get(RENDERING_HEADER) ?? '');
  }

  async function tryToDraw(request: IncomingMessage, map: ReleaseMap<AppRelease>) {
    if (!(await mayDraw(request))) return undefined;
    const [, pathname = '', query] = /^([^?]*)(.*)/s.exec(request.url ?? '') ?? [];
    const address = normalAddress(pathname, new URLSearchParams(query));
    return draw(map, address, await readOutput()).catch((error: unknown) => {
      console.error(`The server could not draw ${address}. ${(error as Error).message}`);
      return undefined;
    });
  }

  const render = async (request: IncomingMessage) => {
    const live = (await (await fetch(`${siteUrl}/api/releases/current`)).json()) as Reply<
      ReleaseMap<AppRelease>
    >;
    // With no ticket the tab reports nothing, so a fault in development counts against no release.
    const map = { ...live.data, ticket: '', apps: { ...live.data.apps, ...overrides } };
    return renderDocument({
      map,
      page: { title: 'Development' },
      bootScript: RECORD_RENDERERS + HEAD_START_SCRIPT,
      ...(await tryToDraw(request, map)),
    });
  };

  return (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) => {
    if (!wantsPage(request)) next();
    else
      render(request).then(
        (html) => response.setHeader('content-type', 'text/html').end(html),
        next,
      );
  };
}
