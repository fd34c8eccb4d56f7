import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SHELL } from '@touchline/shared/contracts/releases/release-map';
import getPort from 'get-port';
import { buildApps } from '@touchline/cli/build/build-apps';
import { listApps } from '@touchline/cli/workspace';
import { ALWAYS_DRAWN, ROOT, startNginx, startSite } from '../../platform/testing/site-process.js';
import type { Bench } from '../harness/benchmark';
import { addRemotes } from './add-remotes';
import { buildDefaultFederation } from './default-federation';
import { serveBaseline, serveWithoutScripts } from './serve-baseline';
import { buildSingleBundle } from './single-bundle';

const MANY_REMOTES = 50;
const SCRATCH = join(ROOT, '.build/page-benchmark');

export type Ways = ReturnType<typeof openWays>;
export type Way = Parameters<Ways['urlOf']>[0];

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}

/** Serves the same pages each way, behind its own nginx over HTTP/2. A way is built when first asked for. */
export function openWays(bench: Bench, running: { stop: () => unknown }[]) {
  rmSync(SCRATCH, { recursive: true, force: true });
  mkdirSync(SCRATCH, { recursive: true });
  const [key, certificate] = [join(SCRATCH, 'key.pem'), join(SCRATCH, 'certificate.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });

  const kept = <Server extends { stop: () => unknown }>(server: Server) => {
    running.push(server);
    return server;
  };
  const token = randomUUID();
  const plans = once(() => buildApps(ROOT, listApps(ROOT)));
  const openSite = async (settings = {}) => {
    // The request that fills the cache waits for its drawing, however busy the machine is.
    const env = {
      DATABASE_URL: await bench.newDatabase(),
      RELEASE_TOKEN: token,
      ...ALWAYS_DRAWN,
    };
    return kept(await startSite({ env: { ...env, ...settings } }));
  };
  const drawing = once(openSite);
  const plain = once(() => openSite({ SERVER_RENDERING: 'false' }));
  const crowded = once(async () => {
    const site = await openSite();
    const remotes = (await plans()).filter(({ app }) => app !== SHELL);
    await addRemotes({ url: site.url, token }, remotes, MANY_REMOTES, join(SCRATCH, 'remotes'));
    return site;
  });

  type Proxy = (apiPort: number) => Promise<{ port: number; stop: () => unknown }>;
  const builtBy =
    (build: typeof buildSingleBundle): Proxy =>
    async (apiPort) =>
      serveBaseline(await build(await plans(), join(SCRATCH, build.name)), apiPort);

  const served = (site: typeof drawing, proxy?: Proxy) => ({
    site,
    url: once(async () => {
      const { apiPort } = await site();
      const upstream = proxy ? kept(await proxy(apiPort)).port : apiPort;
      const port = await getPort();
      const tls = `listen 127.0.0.1:${port} ssl http2; ssl_certificate ${certificate}; ssl_certificate_key ${key};`;
      kept(await startNginx({ port: await getPort(), apiPort: upstream, tls }));
      return `https://localhost:${port}`;
    }),
  });
  const ways = {
    shipped: served(drawing),
    'no script': served(drawing, serveWithoutScripts),
    'in the browser': served(plain),
    'single bundle': served(plain, builtBy(buildSingleBundle)),
    'default federation': served(plain, builtBy(buildDefaultFederation)),
    '50 remotes': served(crowded),
  };
  return {
    urlOf: (way: keyof typeof ways) => ways[way].url(),
    siteOf: (way: keyof typeof ways) => ways[way].site(),
  };
}
