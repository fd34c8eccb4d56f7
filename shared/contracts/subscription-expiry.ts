import type { TenantStatus } from './tenants/tenant-status';

type Subscription = Omit<
  TenantStatus,
  'isOnboarding' | 'needsClubSetup' | 'paymentCustomerId' | 'asOf'
>;

/** The one rule for expiry, shared by the server and the browser's watcher. */
export function isSubscriptionExpired(subscription: Subscription, now: Date): boolean {
  const hasPassed = (date: string | null) => date !== null && new Date(date) <= now;

  if (!subscription.canExpire) return false;
  if (subscription.isTrialing) return hasPassed(subscription.trialEndDate);
  return (
    subscription.subscriptionStatus === 'canceled' ||
    hasPassed(subscription.graceEndDate) ||
    (subscription.cancelAtPeriodEnd && hasPassed(subscription.currentPeriodEndDate))
  );
}
