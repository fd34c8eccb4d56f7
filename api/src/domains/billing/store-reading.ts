import { DAY, formatDate, formatPence, SECOND } from '@touchline/shared/contracts';
import { and, eq, lt } from 'drizzle-orm';
import type Stripe from 'stripe';
import { audit, emit, only, type Context } from '../../kernel';
import { mailOwner } from '../identity';
import { tenants } from '../identity/tables';
import { subscriptionChanged } from './events';
import { subscribedMail } from './mails';
import { discountOn } from './price';
import { expanded, isForSeats, type Reading } from './read-subscription';
import { selectSubscribers, updateSubscription } from './subscribers';
import { billingAccounts } from './tables';

/** What the next year will cost, less the discounts that last until then. */
function renewalPenceOf({ items, discounts }: Stripe.Subscription): number {
  const { quantity = 1, price, current_period_end: renewsAt } = only(items.data);
  let pence = quantity * (price.unit_amount ?? 0);
  for (const discount of discounts.map((each) => expanded(each))) {
    const coupon = expanded(discount?.source.coupon);
    const lasts = coupon?.duration === 'forever' || (discount?.end ?? 0) > renewsAt;
    if (coupon && lasts) pence -= discountOn(pence, coupon);
  }
  return pence;
}

/** Saves a reading in the open transaction, unless one with a higher number has been saved. */
export async function storeReading(context: Context, id: number, number: number, reading: Reading) {
  const { db, clock, settings } = context;
  const [tenant] = await selectSubscribers(db).where(eq(tenants.id, id)).for('no key update');
  const isOurs = eq(billingAccounts.tenantId, id);
  const [before] = await db
    .select()
    .from(billingAccounts)
    .where(and(isOurs, lt(billingAccounts.readingApplied, number)));
  if (!tenant || !before) return;

  const { subscription, year, openInvoices } = reading;
  const { status, cancel_at } = subscription;
  const item = only(subscription.items.data);
  const endsAt = new Date((cancel_at ?? item.current_period_end) * SECOND);
  // A paused subscription owes nothing and does not renew.
  const isEnding = subscription.cancel_at_period_end || cancel_at !== null || status === 'paused';
  const isPaid = status !== 'canceled' && year === 'paid';
  const owesForSeats = isPaid && openInvoices.some(isForSeats);
  const renewalPence = renewalPenceOf(subscription);

  await db
    .update(billingAccounts)
    .set({
      subscriptionId: subscription.id,
      seats: item.quantity ?? 1,
      seatPence: item.price.unit_amount ?? 0,
      renewalPence,
      vatPercent: Math.round(
        subscription.default_tax_rates?.find((rate) => rate.inclusive)?.percentage ?? 0,
      ),
      seatsUnpaidSince: owesForSeats ? (before.seatsUnpaidSince ?? clock.now()) : null,
      readingApplied: number,
    })
    .where(isOurs);
  await updateSubscription(db, id, {
    subscriptionStatus: status,
    cancelAtPeriodEnd: isEnding,
    currentPeriodEndDate: endsAt,
    graceEndDate:
      year === 'owed'
        ? (tenant.graceEndDate ?? clock.after(settings.PAST_DUE_GRACE_DAYS * DAY))
        : null,
    ...(isPaid && { isTrialing: false }),
  });

  if (tenant.subscriptionStatus !== status) {
    await audit(context, `subscription.${status}`, { tenant });
  }
  if (isPaid && before.subscriptionId !== subscription.id) {
    const variables = { date: formatDate(endsAt), price: formatPence(renewalPence) };
    await mailOwner(context, id, subscribedMail, variables);
  }
  const renews = isPaid && !isEnding;
  await emit(context, subscriptionChanged, { tenant, id: subscription.id, status, renews });
}
