import formbody from '@fastify/formbody';
import fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { join } from 'node:path';
import { parse } from 'qs';
import { LOOPBACK } from '../listen-on-loopback';
import type { StandIn, StandInOptions } from '../stand-in';
import { addApiRoutes } from './api';
import { keepReplies } from './api/idempotency';
import { callFaults } from './call-faults';
import { worldControls } from './controls';
import { Ledger } from './ledger';
import { addPages } from './pages';
import { passTime } from './pass-time';
import { newId } from './records';
import { WebhookSender } from './webhook-sender';

const PAGES_PATH = '/sandbox/stripe';

/** Stands in for Stripe: its API on a port of its own, and its hosted pages on the site. */
export async function startStripe({ dataDir, clock, publicUrl }: StandInOptions) {
  const ledger = new Ledger(join(dataDir, 'stripe.json'), clock, publicUrl + PAGES_PATH);
  const keys = {
    STRIPE_SECRET_KEY: newId('sk'),
    STRIPE_WEBHOOK_SECRET: newId('whsec'),
    STRIPE_CONNECT_WEBHOOK_SECRET: newId('whsec'),
  };
  const webhooks = new WebhookSender(ledger, keys);
  const faults = callFaults(ledger);

  /** Each request finds time up to date, and is saved before it is answered. Webhooks follow later. */
  function keepLedger(app: FastifyInstance) {
    app.addHook('preHandler', (_request, _reply, done) => {
      passTime(ledger);
      done();
    });
    app.addHook('onSend', (_request, _reply, _payload, done) => {
      ledger.save();
      void webhooks.deliver();
      done();
    });
    app.setErrorHandler((error: FastifyError & { param?: string; type?: string }, _, reply) => {
      const { statusCode = 400, code, param, message } = error;
      const { type = statusCode === 402 ? 'card_error' : 'invalid_request_error' } = error;
      return reply.code(statusCode).send({ error: { type, code, param, message } });
    });
  }

  const api = fastify({ forceCloseConnections: true, routerOptions: { querystringParser: parse } });
  await api.register(formbody, { parser: (text) => parse(text) });
  api.addHook('onRequest', ({ headers }, _, done) => {
    const isKnown = headers.authorization === `Bearer ${keys.STRIPE_SECRET_KEY}`;
    done(isKnown ? undefined : Object.assign(new Error('Invalid API key'), { statusCode: 401 }));
  });
  keepReplies(api, ledger);
  keepLedger(api);
  faults.install(api);
  addApiRoutes(api, ledger);

  const standIn = {
    env: {
      ...keys,
      STRIPE_DASHBOARD_URL: ledger.pagesUrl,
      STRIPE_API_URL: await api.listen({ host: LOOPBACK, port: 0 }),
    },

    async routes(site: FastifyInstance) {
      webhooks.site = site;
      site.addHook('preClose', () => webhooks.deliver());
      keepLedger(site);
      await site.register((pages) => addPages(pages, ledger), { prefix: PAGES_PATH });
    },

    catchUp() {
      passTime(ledger);
      ledger.save();
      return webhooks.catchUp();
    },

    save() {
      const saved = structuredClone(ledger.records);
      return () => ledger.restore(saved);
    },

    close: () => api.close(),
  } satisfies StandIn;
  return { ...standIn, controls: { ...worldControls(ledger, webhooks), ...faults.controls } };
}
