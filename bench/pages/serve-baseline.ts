import { encodingsOf } from '@touchline/api/delivery/releases';
import { isStylesheet } from '@touchline/shared/contracts/releases/release-map';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request as forward, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative } from 'node:path';
import type { Baseline } from './baseline';

const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** Each file by its address, compressed once and as well as the registry does it. */
async function readFiles(directory: string) {
  const entries = readdirSync(directory, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(async ({ parentPath, name }) => {
      const path = join(parentPath, name);
      const [encoding] = encodingsOf(name);
      const file = { encoding: encoding?.name, bytes: await encoding?.encode(readFileSync(path)) };
      return [join('/mfe', relative(directory, path)), file] as const;
    });
  return new Map(await Promise.all(files));
}

const startTag = (file: string) =>
  isStylesheet(file)
    ? `<link rel="stylesheet" href="${file}">`
    : `<script defer src="${file}"></script>`;
const preloadTag = (file: string) =>
  `<link rel="preload" as="${isStylesheet(file) ? 'style' : 'script'}" href="${file}">`;

/** The shipped document, with the baseline's files in place of the release map and its files. */
function rewrite(shipped: string, { entry, preloadsOf }: Baseline, path: string): string {
  const tags = [...entry.map(startTag), ...preloadsOf(path).map(preloadTag)];
  return shipped
    .replace(/<script id="release-map".*?<\/script>/s, tags.join(''))
    .replace(/<(link|script)[^>]* integrity=.*\n/g, '')
    .replace(/\/mfe\/shell\/\w{12}\//g, '/mfe/shell/');
}

/** Stands between nginx and the API, answers for these files, and edits each document. */
async function serveEdited(
  apiPort: number,
  edit: (document: string, path: string) => string,
  files: Awaited<ReturnType<typeof readFiles>> = new Map(),
) {
  const sendDocument = async (path: string, response: ServerResponse, cookie = '') => {
    const shipped = await fetch(`http://127.0.0.1:${apiPort}${path}`, { headers: { cookie } });
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(edit(await shipped.text(), path));
  };

  const server = createServer((request, response) => {
    const { url: path = '/', method, headers } = request;
    const file = files.get(path);
    if (file) {
      response.writeHead(200, {
        'content-type': TYPES[extname(path)],
        'content-encoding': file.encoding,
        'cache-control': 'public, max-age=31536000, immutable',
      });
      response.end(file.bytes);
    } else if (headers['sec-fetch-dest'] === 'document') {
      void sendDocument(path, response, headers.cookie);
    } else {
      request.pipe(
        forward({ host: '127.0.0.1', port: apiPort, path, method, headers }, (reply) =>
          reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
        ),
      );
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port, stop: () => server.close() };
}

export const serveBaseline = async (baseline: Baseline, apiPort: number) =>
  serveEdited(
    apiPort,
    (shipped, path) => rewrite(shipped, baseline, path),
    await readFiles(baseline.directory),
  );

/** The limit: a drawn page's HTML and CSS, and nothing else. */
export const serveWithoutScripts = (apiPort: number) =>
  serveEdited(apiPort, (shipped) => shipped.replace(/<(script|template)\b.*?<\/\1>/gs, ''));
