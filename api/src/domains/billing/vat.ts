import { and, eq, isNotNull, ne, notInArray } from 'drizzle-orm';
import type Stripe from 'stripe';
import { ignoreRefusal, withStripe, type Context, type Settings } from '../../kernel';
import { syncSubscription } from './sync-subscription';
import { billingAccounts, subscriptions } from './tables';

/** Bounds one sweep. The next takes up the rest. */
const BATCH = 100;

/** The VAT within a subscription's price: none unless the operator is registered. */
export const operatorVatPercent = ({ OPERATOR_VAT_NUMBER, VAT_PERCENT }: Settings) =>
  OPERATOR_VAT_NUMBER ? VAT_PERCENT : 0;

/** Stripe's rate for it, made on first use. It is inclusive, so the price shown is the price paid. */
export async function taxRatesFor(stripe: Stripe, percentage: number): Promise<string[]> {
  if (percentage === 0) return [];
  for await (const rate of stripe.taxRates.list({ active: true, inclusive: true, limit: 100 })) {
    if (rate.tax_type === 'vat' && rate.country === 'GB' && rate.percentage === percentage) {
      return [rate.id];
    }
  }
  const vat = { display_name: 'VAT', tax_type: 'vat', country: 'GB', inclusive: true } as const;
  return [(await stripe.taxRates.create({ ...vat, percentage })).id];
}

/** Moves running subscriptions to today's VAT, after the operator registers or the rate changes. */
export async function sendChangedVat(context: Context): Promise<void> {
  const percent = operatorVatPercent(context.settings);
  const behind = await context.db
    .select({
      id: subscriptions.tenantId,
      paymentCustomerId: subscriptions.paymentCustomerId,
      subscriptionId: billingAccounts.subscriptionId,
    })
    .from(subscriptions)
    .innerJoin(billingAccounts, eq(billingAccounts.tenantId, subscriptions.tenantId))
    .where(
      and(
        ne(billingAccounts.vatPercent, percent),
        notInArray(subscriptions.subscriptionStatus, ['canceled', 'paused']),
        isNotNull(billingAccounts.subscriptionId),
      ),
    )
    .limit(BATCH);
  if (behind.length === 0) return;

  const rates = await withStripe(context, (stripe) => taxRatesFor(stripe, percent));
  const change = { default_tax_rates: rates.length > 0 ? rates : ('' as const) };
  for (const { subscriptionId, ...customer } of behind) {
    await ignoreRefusal(
      withStripe(context, async (stripe) => {
        await stripe.subscriptions.update(subscriptionId ?? '', change);
        await syncSubscription(context, customer);
      }),
    );
  }
}
