import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { hash } from 'node:crypto';
import pLimit from 'p-limit';
import { MEGABYTE, Refusal, type Context, type PageDescription } from '../../../kernel';
import { releasesFor } from '../../releases';
import { describePage } from '../describe-page';
import { drawPicture } from './draw-picture';
import type { Contents } from './layout';

const PATH = '/link-picture.jpg';

const contentsOf = (
  { settings }: Context,
  { title, description, picture }: PageDescription,
): Contents => ({
  title,
  siteName: settings.SITE_NAME,
  line: description,
  ...picture,
});

const versionOf = (contents: Contents) => hash('sha256', JSON.stringify(contents)).slice(0, 24);

/** The address of a listed page's picture. It changes with the picture, as other sites keep what they fetch. */
export function linkPictureUrl(context: Context, page: PageDescription): string | undefined {
  if (!page.path) return undefined;
  const query = new URLSearchParams({ page: page.path, v: versionOf(contentsOf(context, page)) });
  return `${context.settings.PUBLIC_URL}${PATH}?${query.toString()}`;
}

/** Serves each listed page's picture. The page is looked up every time, so its picture goes when it does. */
export function serveLinkPictures(app: FastifyInstance, context: Context): void {
  const inTurn = pLimit(1);
  const pictures = new LRUCache<string, Buffer, Contents>({
    maxSize: 16 * MEGABYTE,
    sizeCalculation: ({ length }) => length,
    ignoreFetchAbort: true,
    fetchMethod: (_version, _stale, { context: contents }) =>
      inTurn(drawPicture, context, contents),
  });

  app.get<{ Querystring: { page?: unknown } }>(PATH, async (request, reply) => {
    const { map } = await releasesFor(context, { request, reply });
    const asked = request.query.page;
    const found =
      typeof asked === 'string' && asked.startsWith('/')
        ? await describePage(context, map, asked)
        : undefined;
    if (!found?.page.path) throw new Refusal('not-found', 'Not found.');

    const contents = contentsOf(context, found.page);
    const version = versionOf(contents);
    const headers = { etag: `"${version}"`, 'cache-control': 'private, no-cache' };
    if (request.headers['if-none-match'] === headers.etag)
      return reply.code(304).headers(headers).send();
    const picture = await pictures.forceFetch(version, { context: contents });
    return reply.type('image/jpeg').headers(headers).send(picture);
  });
}
