import { defineModule, on, stripeEvent } from '../../kernel';
import {
  dashboardPart,
  deletingTenant,
  personalData,
  subscriptionsOf,
  tenantCreated,
} from '../identity';
import { endBilling } from './close-customers';
import { billingDashboard } from './dashboard';
import { describeSubscriptions } from './describe-subscriptions';
import { paymentRoutes } from './payment-routes';
import { billingPersonalData } from './personal-data';
import { sendNotices } from './send-notices';
import { billingSettings } from './settings';
import { subscriptionRoutes } from './subscription-routes';
import { sweepBilling } from './sweep-billing';
import { openSubscription, trialRoutes } from './trials';
import { followStripeEvent } from './webhook';

export { payingClubs, subscriptionChanged } from './events';
export { hasOwnSubscription, isSubscribed, paysForItself, subscribedUntil } from './is-subscribed';
export { setPaidByClub } from './set-paid-by-club';
export { setRenewal } from './set-renewal';
export { setSeats } from './set-seats';
export { startCheckout } from './start-checkout';
export { getSubscriber, selectSubscribers, updateSubscription } from './subscribers';
export { syncSubscription } from './sync-subscription';
export { WEBHOOK_EVENTS } from './webhook';

export default defineModule(
  'billing',
  {
    settings: billingSettings,
    routes: [...subscriptionRoutes, ...paymentRoutes, ...trialRoutes],
    sweep: sweepBilling,
    listeners: [
      on(stripeEvent, followStripeEvent),
      on(tenantCreated, openSubscription),
      on(deletingTenant, endBilling),
      on(subscriptionsOf, describeSubscriptions),
      on(dashboardPart, billingDashboard),
      on(personalData, billingPersonalData),
    ],
  },
  // By itself, so that it never waits for Stripe.
  { sweep: sendNotices },
);
