import type Stripe from 'stripe';
import { CONNECT_EVENTS, PAYMENT_EVENTS } from '../../domains/payouts';
import { isLiveMode, stripeClient, type Settings } from '../../kernel';
import type { Check, Fault } from './check';
import { stripeCheck } from './check-stripe';
import { checkEndpoint } from './check-stripe-endpoint';

async function* checkPlatform(stripe: Stripe, settings: Settings): AsyncGenerator<Fault> {
  const platform = await stripe.accounts.retrieveCurrent();
  if (platform.country !== 'GB' || platform.default_currency !== 'gbp') {
    yield {
      problem: 'The Stripe account is not a UK one that settles in pounds.',
      remedy: 'Use one that is. A transfer must be in the currency that its payment settled in.',
    };
  }
  if (isLiveMode(settings) && !platform.charges_enabled) {
    yield {
      problem: 'The Stripe account cannot take payments.',
      remedy: "Finish activating it in Stripe's dashboard.",
    };
  }
  if (platform.settings?.payouts?.schedule.interval !== 'manual') {
    yield {
      problem: 'Automatic payouts would send money that is held for bookings to your own bank.',
      remedy:
        "Make the payout schedule manual in Stripe's dashboard, and pay out only what is yours.",
    };
  }
  try {
    await stripe.accounts.list({ limit: 1 });
  } catch (error) {
    const { StripeInvalidRequestError, StripePermissionError } = stripe.errors;
    if (!(error instanceof StripeInvalidRequestError || error instanceof StripePermissionError))
      throw error;
    yield {
      problem: `Connected accounts cannot be listed: ${error.message}`,
      remedy: "Set up Connect in Stripe's dashboard, and use a key that may manage its accounts.",
    };
  }
}

export const connectCheck: Check = {
  service: 'Stripe Connect',
  // A host may have switched card payments on in Site Settings, which are not read here.
  skip: (settings) =>
    stripeCheck.skip?.(settings) ??
    (settings.BOOKING_PAYMENTS || settings.STRIPE_CONNECT_WEBHOOK_SECRET
      ? undefined
      : 'neither BOOKING_PAYMENTS nor STRIPE_CONNECT_WEBHOOK_SECRET is set'),
  async *run(settings) {
    const stripe = await stripeClient(settings);
    yield* checkPlatform(stripe, settings);
    yield* checkEndpoint(stripe, settings, 'platform', PAYMENT_EVENTS);
    yield* checkEndpoint(stripe, settings, 'connect', CONNECT_EVENTS);
    if (settings.STRIPE_CONNECT_WEBHOOK_SECRET === settings.STRIPE_WEBHOOK_SECRET) {
      yield {
        problem: 'Both webhooks have been given the same signing secret.',
        remedy: "Copy each from its own webhook's page.",
      };
    }
  },
  remedyFor: stripeCheck.remedyFor,
};
