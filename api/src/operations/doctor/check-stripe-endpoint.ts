import type Stripe from 'stripe';
import { STRIPE_ENDPOINTS, type Settings } from '../../kernel';
import type { Fault } from './check';

const SOURCES = { platform: 'your account', connect: 'connected accounts' };

/** What is wrong with one of the two webhooks, which must be sent these events. */
export async function* checkEndpoint(
  stripe: Stripe,
  settings: Settings,
  kind: keyof typeof STRIPE_ENDPOINTS,
  events: string[],
): AsyncGenerator<Fault> {
  const { path, secret } = STRIPE_ENDPOINTS[kind];
  if (!settings[secret]?.startsWith('whsec_')) {
    yield {
      problem: `${secret} is not a signing secret.`,
      remedy: `Set ${secret} to the one that starts with whsec_ on the webhook's page.`,
    };
  }

  const url = settings.PUBLIC_URL + path;
  const { data } = await stripe.webhookEndpoints.list({ limit: 100 });
  // Only an endpoint for connected accounts names an application.
  const ours = data.filter(
    (each) =>
      each.url === url &&
      each.status === 'enabled' &&
      Boolean(each.application) === (kind === 'connect'),
  );
  const sent = ours.flatMap(({ enabled_events }) => enabled_events);
  const unsent = sent.includes('*') ? [] : events.filter((type) => !sent.includes(type));
  if (ours.length === 0) {
    yield {
      problem: `No enabled webhook sends events from ${SOURCES[kind]} to ${url}.`,
      remedy: `Add one in Stripe's dashboard, in the same mode as the key, for events from ${SOURCES[kind]}.`,
    };
  } else if (unsent.length > 0) {
    yield {
      problem: `The webhook at ${url} is not sent every event that the site needs.`,
      remedy: `Add these events to it: ${unsent.join(', ')}.`,
    };
  }
}
