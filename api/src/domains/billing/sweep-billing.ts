import { and, isNotNull, lte, notInArray, or } from 'drizzle-orm';
import { ignoreRefusal, type Context } from '../../kernel';
import { closeCustomers } from './close-customers';
import { sendChangedDetails } from './customers';
import { reconcileSubscription } from './reconcile-subscription';
import { selectSubscribers } from './subscribers';
import { subscriptions } from './tables';
import { sendChangedVat } from './vat';

/** All of billing's timed work that waits for Stripe. */
export async function sweepBilling(context: Context): Promise<void> {
  const { db, clock } = context;
  await closeCustomers(context);

  const overdue = and(
    isNotNull(subscriptions.paymentCustomerId),
    notInArray(subscriptions.subscriptionStatus, ['canceled', 'paused']),
    or(
      lte(subscriptions.currentPeriodEndDate, clock.now()),
      lte(subscriptions.graceEndDate, clock.now()),
    ),
  );
  for (const tenant of await selectSubscribers(db).where(overdue)) {
    await ignoreRefusal(reconcileSubscription(context, tenant));
  }

  await sendChangedDetails(context);
  await ignoreRefusal(sendChangedVat(context));
}
