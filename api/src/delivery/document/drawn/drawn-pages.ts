import { SECOND } from '@touchline/shared/contracts';
import { labelOf, SHELL } from '@touchline/shared/contracts/releases/release-map';
import type { PageToDraw } from '@touchline/shared/contracts/rendering/server-entry';
import { LRUCache } from 'lru-cache';
import { createHash, randomUUID } from 'node:crypto';
import type { Context } from '../../../kernel';
import { DrawingError, drawPage, followChanges, type Releases } from '../../rendering';
import type { Match } from '../match-route';
import type { Outcome } from '../outcome';
import { renderDocument, type DocumentParts } from '../render-document';
import { contentSecurityPolicy } from '../security-headers';
import { within } from '../within';
import { drawnDocument, type DrawnDocument } from './drawn-document';
import { createPageCache, type AddressKind } from './page-cache';
import { filesOfParts, inlineCss, mainFontsOf, readStylesheets } from './stylesheets';

/** How long a route that hung or crashed the renderer is left to browsers, at every address. */
const REST_MS = 30 * SECOND;

export interface WantedPage {
  releases: Releases;
  match: Match;
  isFound: boolean;
  /** As `normalAddress` spells it. */
  address: string;
  page: DocumentParts['page'];
  configuration: PageToDraw['configuration'];
  requests: DocumentParts['requests'];
}

export interface Attempt {
  outcome: Outcome;
  drawn?: { document: DrawnDocument; policy: string };
}

function kindOf({ address, match, isFound }: WantedPage): AddressKind {
  const { path } = match.route;
  if (address === path) return 'fixed';
  return isFound && path.includes(':') && !address.includes('?') ? 'named' : 'varied';
}

/** A link to a way in may hold a key or an email address. */
const isPersonal = ({ address, match }: WantedPage) =>
  match.route.access === 'guest' && address !== match.route.path;

/** All that a document is made of, but for the replies to its calls. The stamp stands for those. */
function keyOf({ settings }: Context, wanted: WantedPage, stamp: string): string {
  const { releases, address, page, configuration } = wanted;
  const { flags, preview } = releases.map;
  const builds = releases.builds.map(({ folder, hasServerBundle }) => [folder, hasServerBundle]);
  const facts = [address, builds, flags, preview, page, configuration, settings, stamp];
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64');
}

async function drawDocument(context: Context, wanted: WantedPage): Promise<Attempt['drawn']> {
  const { releases, address, page, configuration, requests } = wanted;
  const drawn = await drawPage(context, releases, address, { configuration });
  if (!drawn) return undefined;

  const { parts } = drawn.drawing;
  const sheets = await readStylesheets(context, releases, parts);
  if (drawn.css) sheets.push({ css: inlineCss(drawn.css) });
  const ticket = randomUUID();
  const html = renderDocument({
    map: { ...releases.map, ticket },
    cdn: context.settings.CDN_URL,
    page,
    inFull: [SHELL, ...parts.map(({ app }) => app)],
    preloads: filesOfParts(releases.map, parts),
    requests: requests && { ...requests, visitor: [] },
    data: { configuration, drawing: drawn.drawing },
    drawn: { html: drawn.html, sheets, fonts: mainFontsOf(sheets) },
  });
  return {
    document: await drawnDocument(html, ticket),
    policy: contentSecurityPolicy(
      context.settings,
      sheets.map(({ css }) => css),
    ),
  };
}

/** Makes the function that gives a page drawn, from the cache or the renderer, or says why it cannot. */
export function drawnPages(context: Context) {
  const { clock, log, settings } = context;
  const cache = createPageCache<Attempt & { bytes: number }>(context);
  const readStamp = followChanges(context.db);
  const resting = new LRUCache<string, Date>({ max: 1000 });
  const routeOf = ({ match, releases }: WantedPage) =>
    [...releases.builds.map(({ manifest }) => labelOf(manifest)), match.route.path].join(' ');

  async function attempt(wanted: WantedPage): Promise<Attempt & { bytes: number }> {
    try {
      const drawn = await drawDocument(context, wanted);
      return { outcome: drawn ? 'drawn' : 'declined', drawn, bytes: drawn?.document.bytes ?? 0 };
    } catch (err) {
      const kind = err instanceof DrawingError ? err.kind : 'unavailable';
      if (kind === 'hung' || kind === 'crashed') resting.set(routeOf(wanted), clock.after(REST_MS));
      const { release, route } = wanted.match;
      log.warn({ err, app: labelOf(release), route: route.path }, 'A page was not drawn');
      return { outcome: kind === 'unavailable' ? kind : 'failed', bytes: 0 };
    }
  }

  return async (wanted: WantedPage): Promise<Attempt> => {
    // Read before anything is drawn, so that a page is never taken for newer than it is.
    const stamp = await readStamp();
    cache.follow(stamp);
    const key = keyOf(context, wanted, stamp);
    const kind = kindOf(wanted);
    const cached = cache.find(kind, key);
    if (cached) return cached.drawn ? { ...cached, outcome: 'cached' } : cached;
    if ((resting.get(routeOf(wanted)) ?? 0) > clock.now()) return { outcome: 'failed' };

    const isKept = ({ outcome }: Attempt) =>
      !isPersonal(wanted) && (outcome === 'drawn' || outcome === 'failed');
    const making = cache.make(kind, key, () => attempt(wanted), isKept);
    if (!making) return { outcome: 'busy' };
    return (await within(settings.RENDER_WAIT_MS, making)) ?? { outcome: 'slow' };
  };
}
