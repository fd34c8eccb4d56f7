import { TIME_ZONE } from '@touchline/shared/contracts';
import type { FastifyInstance } from 'fastify';

export const LOCALE_WORKER_PATH = '/locale-worker.js';

/**
 * Chromium loads its locale data on the first formatted number or date, which blocks a slow phone
 * for 100 ms. A page shares that data with its workers, so this one loads it off the main thread.
 */
const LOCALE_WORKER = `(0).toLocaleString('en-GB');
new Date().toLocaleString('en-GB', { timeZone: '${TIME_ZONE}' });
close();`;

/** The site serves it, since a worker cannot come from a CDN. */
export function serveLocaleWorker(app: FastifyInstance): void {
  app.get(LOCALE_WORKER_PATH, (_, reply) =>
    reply
      .type('text/javascript')
      .header('cache-control', 'public, max-age=86400')
      .send(LOCALE_WORKER),
  );
}
