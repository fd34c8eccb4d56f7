import { STRIPE_ENDPOINTS } from '@touchline/api/kernel';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Ledger } from '../ledger';
import { page, pageOf } from './parameters';

const inUse = page.extend({ is_default: z.literal('true'), active: z.literal('true') });

/** What an operator sets up in Stripe's dashboard, done as the manual says. */
export function addSetupRoutes(app: FastifyInstance, ledger: Ledger): void {
  const endpoints = Object.entries(STRIPE_ENDPOINTS).map(([kind, { path }]) => ({
    id: `we_${kind}`,
    object: 'webhook_endpoint',
    url: new URL(path, ledger.pagesUrl).href,
    status: 'enabled',
    enabled_events: ['*'],
    application: kind === 'connect' ? 'ca_platform' : null,
  }));
  const portals = [
    { id: 'bpc_default', object: 'billing_portal.configuration', is_default: true, active: true },
  ];

  app.get('/v1/webhook_endpoints', ({ query }) => pageOf(endpoints, page.parse(query)));

  app.get('/v1/billing_portal/configurations', ({ query }) => pageOf(portals, inUse.parse(query)));

  app.get('/v1/account', () => ({
    id: 'acct_platform',
    object: 'account',
    country: 'GB',
    default_currency: 'gbp',
    charges_enabled: true,
    settings: { payouts: { schedule: { interval: 'manual' } } },
  }));
}
