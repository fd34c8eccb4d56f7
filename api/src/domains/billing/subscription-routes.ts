import { eq } from 'drizzle-orm';
import { audit, only, Refusal, route } from '../../kernel';
import { describeSubscriptions } from './describe-subscriptions';
import { hasOwnSubscription } from './is-subscribed';
import { priceFor } from './price';
import { setRenewal } from './set-renewal';
import { getSubscriber } from './subscribers';
import { billingAccounts } from './tables';
import { operatorVatPercent } from './vat';

export const subscriptionRoutes = [
  route('GET /payments/getPlan', {
    access: 'public',
    handle: (_, { settings }) => ({
      annualPricePence: settings.PLAYER_PRICE_PENCE,
      trialDays: settings.TRIAL_DAYS,
    }),
  }),

  route('GET /payments/getSubscription', {
    access: 'signed-in',
    async handle({ caller }, context) {
      const { db, clock, settings } = context;
      const tenant = await getSubscriber(db, caller.tenant.id);
      const [billed] = hasOwnSubscription(tenant, clock.now())
        ? await db.select().from(billingAccounts).where(eq(billingAccounts.tenantId, tenant.id))
        : [];
      return {
        standing: only(await describeSubscriptions(context, [tenant])).standing,
        seatPence: billed?.seatPence ?? priceFor(tenant, settings),
        seats: billed?.seats ?? 1,
        renewalPence: billed?.renewalPence ?? undefined,
        vatPercent: operatorVatPercent(settings) || undefined,
        paymentCustomerId: tenant.paymentCustomerId,
        takesPayments: settings.STRIPE_SECRET_KEY !== undefined,
      };
    },
  }),

  route('POST /tenants/setCancelAtPeriodEnd', {
    access: 'administrator',
    inPerson: true,
    async handle({ input: { id, value }, caller }, context) {
      const tenant = await getSubscriber(context.db, caller.tenant.id);
      if (id !== undefined && id !== tenant.id) {
        throw new Refusal('forbidden', "You can only change your own organisation's subscription.");
      }
      if (!value && tenant.paidByClub) {
        throw new Refusal('conflict', 'Your club pays for you once this year ends.');
      }
      await setRenewal(context, tenant, !value);
      await audit(context, value ? 'subscription.stopped' : 'subscription.resumed', caller);
    },
  }),
];
