import { SECOND } from '@touchline/shared/contracts';
import type Stripe from 'stripe';
import type { Context } from '../context';
import { Refusal } from '../refusal';
import type { Settings } from '../settings/schema';

const TIMEOUT_MS = 15 * SECOND;

const clients = new WeakMap<Settings, Stripe>();

function addressOf(url: string | undefined): Stripe.StripeConfig {
  if (!url) return {};
  const { hostname, port, protocol } = new URL(url);
  const isPlain = protocol === 'http:';
  return {
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
  };
}

/** Whether the site's key moves real money. */
export const isLiveMode = ({ STRIPE_SECRET_KEY }: Settings) =>
  /^[rs]k_live_/.test(STRIPE_SECRET_KEY ?? '');

/** The site's client. The SDK is large, so it is loaded on first use. */
export async function stripeClient(settings: Settings): Promise<Stripe> {
  const { STRIPE_SECRET_KEY, STRIPE_API_URL } = settings;
  if (!STRIPE_SECRET_KEY) {
    throw new Refusal('unavailable', 'This site is not set up to take payments yet.');
  }
  const { default: Sdk } = await import('stripe');
  const client =
    clients.get(settings) ??
    new Sdk(STRIPE_SECRET_KEY, {
      ...addressOf(STRIPE_API_URL),
      timeout: TIMEOUT_MS,
      telemetry: false,
    });
  clients.set(settings, client);
  return client;
}

/**
 * Does some work with Stripe, and turns its failure into a refusal. Never call it inside a
 * transaction, which would hold a connection for as long as Stripe takes.
 */
export async function withStripe<Result>(
  { settings, log }: Context,
  work: (stripe: Stripe) => Promise<Result>,
): Promise<Result> {
  const stripe = await stripeClient(settings);
  try {
    return await work(stripe);
  } catch (err) {
    if (!(err instanceof stripe.errors.StripeError)) throw err;
    if (err.statusCode === 404 || err.code === 'resource_missing') {
      throw new Refusal('not-found', 'The payment provider has no record of this.');
    }
    log.warn({ err }, 'A call to Stripe failed');
    throw new Refusal(
      'unavailable',
      'The payment provider could not do this. Please try again shortly.',
    );
  }
}

/** For work that the sweep repeats until it is done, so that an outage at Stripe fails nothing else. */
export async function ignoreRefusal(work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** The result of `withStripe`, or undefined if Stripe has no record of what was named. */
export async function unlessUnknown<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal && error.kind === 'not-found') return undefined;
    throw error;
  }
}
