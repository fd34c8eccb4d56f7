import fastify, { type FastifyPluginCallback } from 'fastify';
import { createECDH, randomBytes, randomUUID, type ECDH } from 'node:crypto';
import { LOOPBACK } from '../listen-on-loopback';
import { refusalOf } from './check-headers';
import { decrypt } from './decrypt';

const MAX_MESSAGE_BYTES = 4096;

interface Browser {
  serverKey: string;
  pair: ECDH;
  auth: Buffer;
  /** What it has been sent, decrypted, oldest first. */
  notices: unknown[];
  /** The service's next answers for it, such as 410 for a subscription that has ended. */
  failures: number[];
}

/** A push service, and the browsers behind it. */
export async function startPush() {
  const browsers = new Map<string, Browser>();

  const app = fastify({ forceCloseConnections: true, bodyLimit: MAX_MESSAGE_BYTES });
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
  app.post<{ Params: { id: string }; Body: Buffer }>('/:id', async (request, reply) => {
    const browser = browsers.get(request.params.id);
    if (!browser) return reply.code(404).send();
    const refusal =
      (await refusalOf(request.headers, browser.serverKey, app.listeningOrigin)) ??
      browser.failures.shift();
    if (refusal) return reply.code(refusal).send();

    browser.notices.push(JSON.parse(decrypt(request.body, browser.pair, browser.auth)));
    return reply.code(201).send();
  });
  const url = await app.listen({ host: LOOPBACK, port: 0 });

  /** A new browser, with the subscription that its `pushManager` would give. */
  function subscribe(serverKey: string) {
    const [id, pair, auth] = [randomUUID(), createECDH('prime256v1'), randomBytes(16)];
    const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
    const browser: Browser = { serverKey, pair, auth, notices: [], failures: [] };
    browsers.set(id, browser);
    return { id, subscription: { endpoint: `${url}/${id}`, keys }, browser };
  }

  const routes: FastifyPluginCallback = (site, _, done) => {
    site.post<{ Params: { key: string } }>('/sandbox/push/subscribe/:key', ({ params }) => {
      const { id, subscription } = subscribe(params.key);
      return { id, subscription };
    });
    site.get<{ Params: { id: string } }>('/sandbox/push/:id', ({ params }) => ({
      notices: browsers.get(params.id)?.notices ?? [],
    }));
    done();
  };

  return { env: { PUSH_SERVICE_URL: url }, routes, subscribe, close: () => app.close() };
}
