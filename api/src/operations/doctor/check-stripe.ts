import { WEBHOOK_EVENTS } from '../../domains/billing';
import { stripeClient } from '../../kernel';
import type { Check } from './check';
import { checkEndpoint } from './check-stripe-endpoint';

export const stripeCheck: Check = {
  service: 'Stripe',
  skip: ({ STRIPE_SECRET_KEY }) => (STRIPE_SECRET_KEY ? undefined : 'STRIPE_SECRET_KEY is not set'),
  async *run(settings) {
    const stripe = await stripeClient(settings);
    yield* checkEndpoint(stripe, settings, 'platform', WEBHOOK_EVENTS);
    const portals = await stripe.billingPortal.configurations.list({
      is_default: true,
      active: true,
    });
    if (portals.data.length === 0) {
      yield {
        problem: 'The customer portal is not set up, so nobody can change their card.',
        remedy: "Save its settings in Stripe's dashboard. Test and live mode each have their own.",
      };
    }
  },
  remedyFor: ({ statusCode }) =>
    statusCode === 401 || statusCode === 403
      ? 'Set STRIPE_SECRET_KEY to a secret key of your account, which starts with sk_.'
      : 'Check that this machine can reach Stripe, and that STRIPE_API_URL is unset.',
};
