import { API_BASE_PATH, ResponseStatus } from '@touchline/shared/contracts';
import type { FastifyInstance } from 'fastify';
import type Stripe from 'stripe';
import type { Context } from '../context';
import { defineEvent, emit } from '../events';
import { Refusal } from '../refusal';
import { isLiveMode, stripeClient } from './with-stripe';

// Listeners to these two run outside any transaction, so they may call Stripe. An event can come
// twice, late or never. If a listener throws, Stripe sends it again.

/** Something happened on the site's own account at Stripe. */
export const stripeEvent = defineEvent<Stripe.Event>('stripeEvent');

/** Something happened on the connected account that `account` names. */
export const stripeConnectEvent = defineEvent<Stripe.Event>('stripeConnectEvent');

/** Stripe sends connected accounts' events to an endpoint of their own, with its own secret. */
export const STRIPE_ENDPOINTS = {
  platform: { path: `${API_BASE_PATH}/payments/webhook`, secret: 'STRIPE_WEBHOOK_SECRET' },
  connect: {
    path: `${API_BASE_PATH}/payments/connect-webhook`,
    secret: 'STRIPE_CONNECT_WEBHOOK_SECRET',
  },
} as const;

async function verifiedEvent(context: Context, body: Buffer, signature: string, secret?: string) {
  const { webhooks } = await stripeClient(context.settings);
  if (!secret) throw new Refusal('unavailable', 'This webhook has no signing secret yet.');
  try {
    const receivedAt = context.clock.now().getTime();
    return webhooks.constructEvent(body, signature, secret, undefined, undefined, receivedAt);
  } catch {
    throw new Refusal('invalid', 'The Stripe signature is missing, wrong or too old.');
  }
}

export async function addStripeWebhooks(root: FastifyInstance, context: Context): Promise<void> {
  const { settings } = context;
  await root.register((app, _, done) => {
    // The signature covers the exact bytes.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) =>
      parsed(null, body),
    );

    for (const { path, secret } of Object.values(STRIPE_ENDPOINTS)) {
      app.post<{ Body: Buffer }>(path, async ({ body, headers }) => {
        const signature = String(headers['stripe-signature']);
        const event = await verifiedEvent(context, body, signature, settings[secret]);
        // A live Connect endpoint is sent test events too.
        const isOurMode = isLiveMode(settings) ? event.livemode : !event.livemode;
        if (isOurMode) await emit(context, event.account ? stripeConnectEvent : stripeEvent, event);
        return { status: ResponseStatus.Ok, messages: [], data: null };
      });
    }
    done();
  });
}
