import type Stripe from 'stripe';

/** An account as Stripe has it now, or undefined if this key can no longer reach it. */
export async function readAccount(stripe: Stripe, id: string): Promise<Stripe.Account | undefined> {
  try {
    return await stripe.accounts.retrieve(id);
  } catch (error) {
    const code = error instanceof stripe.errors.StripeError && error.code;
    if (code === 'account_invalid' || code === 'resource_missing') return undefined;
    throw error;
  }
}
