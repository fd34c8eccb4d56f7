import { TenantType } from '@touchline/shared/contracts';
import type Stripe from 'stripe';
import { Refusal, withStripe, type Caller, type Context, type Input } from '../../kernel';
import { customerOf } from './customers';
import { findPromotion } from './find-promotion';
import { priceFor } from './price';
import { reconcileSubscription } from './reconcile-subscription';
import { getSubscriber } from './subscribers';
import { operatorVatPercent, taxRatesFor } from './vat';

/** Makes sure that the checkout about to start is the only thing that this customer can pay for. */
async function expireOtherCheckouts(
  context: Context,
  stripe: Stripe,
  id: number,
  customer: string,
) {
  const open = await stripe.checkout.sessions.list({ customer, status: 'open' });
  for (const session of open.data) await stripe.checkout.sessions.expire(session.id);

  const payer = { id, paymentCustomerId: customer };
  const { isRunning } = await reconcileSubscription(context, payer, { isReplacing: true });
  if (isRunning) throw new Refusal('conflict', 'You already have a subscription.');
}

/** Opens a checkout for a player's year, or for a club's first seat. */
export async function startCheckout(
  context: Context,
  buyer: Pick<Caller, 'tenant'>,
  { promotionalCode, returnPath }: Input<'POST /payments/createCheckoutSession'>,
) {
  const { settings } = context;
  const tenant = await getSubscriber(context.db, buyer.tenant.id);
  const isClub = tenant.tenantAccountType === TenantType.Club;
  if (!isClub && tenant.tenantAccountType !== TenantType.Individual) {
    throw new Refusal('conflict', 'Your organisation has nothing to pay.');
  }
  if (tenant.paidByClub) throw new Refusal('conflict', 'Your club pays your subscription.');

  const promotion = promotionalCode && (await findPromotion(context, tenant, promotionalCode));
  const name = `${settings.SITE_NAME} ${isClub ? 'player seat' : 'player subscription'}`;
  const back = settings.PUBLIC_URL + returnPath;

  return withStripe(context, async (stripe) => {
    const customer = await customerOf(context, tenant);
    await expireOtherCheckouts(context, stripe, tenant.id, customer);
    const default_tax_rates = await taxRatesFor(stripe, operatorVatPercent(settings));
    const { id, url } = await stripe.checkout.sessions.create({
      mode: 'subscription',
      customer,
      // A Direct Debit takes days to fail, and the year would start meanwhile.
      allowed_payment_method_types: ['card'],
      billing_address_collection: 'required',
      // Invoices take their address from the customer.
      customer_update: { address: 'auto' },
      subscription_data: { default_tax_rates },
      line_items: [
        {
          quantity: 1,
          price_data: {
            currency: 'gbp',
            unit_amount: priceFor(tenant, settings),
            recurring: { interval: 'year' },
            product_data: { name },
          },
        },
      ],
      ...(promotion && { discounts: [{ promotion_code: promotion.id }] }),
      success_url: `${back}?session_id={CHECKOUT_SESSION_ID}`,
      cancel_url: `${back}?checkout=unfinished`,
    });
    if (!url) throw new Error('Stripe gave a checkout no address.');
    return { sessionId: id, url };
  });
}
