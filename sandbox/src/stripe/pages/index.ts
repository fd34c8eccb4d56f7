import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { readFileSync } from 'node:fs';
import type { Ledger } from '../ledger';
import { addAccountPages } from './account-pages';
import { addDashboardPages } from './dashboard-pages';
import { addPaymentPages } from './payment-pages';
import { addSubscriptionPages } from './subscription-pages';

const STYLESHEET = readFileSync(new URL('style.css', import.meta.url));

/** What Stripe hosts for a browser. */
export async function addPages(app: FastifyInstance, ledger: Ledger): Promise<void> {
  await app.register(formbody);
  app.get('/style.css', (_, reply) => reply.type('text/css').send(STYLESHEET));
  addSubscriptionPages(app, ledger);
  addPaymentPages(app, ledger);
  addAccountPages(app, ledger);
  addDashboardPages(app, ledger);
}
