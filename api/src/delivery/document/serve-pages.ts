import { CLIENT_VERSION_HEADER } from '@touchline/shared/contracts';
import { SHELL, SHELL_PATHS } from '@touchline/shared/contracts/releases/release-map';
import { normalAddress } from '@touchline/shared/contracts/rendering/address';
import { firstRequestsOf } from '@touchline/shared/contracts/rendering/first-requests';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { hasSessionCookie } from '../../domains/identity';
import { Refusal, type Context } from '../../kernel';
import { configurationOf } from '../configuration';
import { acceptedEncodings, releasesFor } from '../releases';
import { canDraw } from '../rendering';
import { BROKEN_SHELL_COOKIE } from './boot-script';
import { describePage } from './describe-page';
import { drawnPages, type Attempt, type WantedPage } from './drawn/drawn-pages';
import { firstReplies } from './first-replies';
import { linkPictureUrl } from './link-pictures/serve-link-pictures';
import { RENDERING_HEADER, type Outcome } from './outcome';
import { renderDocument } from './render-document';

const FILE = /\.[a-z]\w{0,11}$/i;

/** After any other, the visitor has either waited once already or must not be given a visitor's replies. */
const EMBEDS_REPLIES: (Outcome | undefined)[] = [undefined, 'off', 'no-bundle'];

function sendDrawn(reply: FastifyReply, drawn: NonNullable<Attempt['drawn']>, ticket: string) {
  const { document, policy } = drawn;
  reply.header('content-security-policy', policy).header('vary', 'accept-encoding');
  return acceptedEncodings(reply.request.headers['accept-encoding']?.toString()).includes('gzip')
    ? reply.header('content-encoding', 'gzip').send(document.gzipped(ticket))
    : reply.send(document.plain(ticket));
}

/** Answers every other GET with the document, under the status that its page deserves. */
export function servePages(app: FastifyInstance, context: Context): void {
  const draw = drawnPages(context);

  async function tryToDraw(wanted: WantedPage, hasSession: boolean): Promise<Attempt> {
    if (hasSession) return { outcome: 'session' };
    if (!context.settings.SERVER_RENDERING) return { outcome: 'off' };
    if (!canDraw(wanted.releases.builds, wanted.match.release.app)) return { outcome: 'no-bundle' };
    return draw(wanted);
  }

  app.get('/*', async (request, reply) => {
    const { SITE_NAME: siteName, PUBLIC_URL, CDN_URL: cdn } = context.settings;
    const pathname = request.url.replace(/\?.*/s, '').replace(/(?<=.)\/$/, '');
    const query = new URLSearchParams(request.url.replace(/^[^?]*/, ''));
    if (FILE.test(pathname)) throw new Refusal('not-found', 'Not found.');

    const brokenShell = request.cookies[BROKEN_SHELL_COOKIE];
    const [releases, configuration] = await Promise.all([
      releasesFor(context, { request, reply }, brokenShell),
      configurationOf(context),
    ]);
    const { map } = releases;
    if (!map.apps[SHELL])
      return reply
        .code(503)
        .header('retry-after', 10)
        .send('The site is starting. Reload in a moment.');
    reply.type('text/html; charset=utf-8');
    reply.header(CLIENT_VERSION_HEADER, configuration.appClientVersion);
    if (SHELL_PATHS.includes(pathname.toLowerCase())) {
      const page = { title: siteName };
      return renderDocument({ map, cdn, page, inFull: [SHELL], data: { configuration } });
    }

    const { match, isFound, page: described } = await describePage(context, map, pathname);
    const url = described.path && PUBLIC_URL + described.path;
    const page = { ...described, siteName, url, image: linkPictureUrl(context, described) };
    const requests = firstRequestsOf(match?.route, match?.params ?? {}, query);
    const hasSession = hasSessionCookie(context, request);
    reply.code(isFound ? 200 : 404);

    let attempt: Attempt | undefined;
    if (match?.route.serverRendered) {
      const address = normalAddress(pathname, query);
      const wanted = { releases, match, isFound, address, page, configuration, requests };
      attempt = await tryToDraw(wanted, hasSession);
      reply.header(RENDERING_HEADER, attempt.outcome);
      if (attempt.drawn) return sendDrawn(reply, attempt.drawn, map.ticket);
    }

    const embeds = !hasSession && EMBEDS_REPLIES.includes(attempt?.outcome);
    const replies = embeds ? await firstReplies(context, requests.visitor) : {};
    return renderDocument({
      map,
      cdn,
      page,
      inFull: [SHELL, match?.release.app],
      preloads: match?.route.module ? [{ release: match.release, files: match.route.files }] : [],
      requests: { ...requests, visitor: requests.visitor.filter((each) => !(each in replies)) },
      data: { configuration, replies },
    });
  });
}
