import { DAY, formatDate, SECOND } from '@touchline/shared/contracts';
import { and, eq, isNull, lt, or, sql } from 'drizzle-orm';
import type Stripe from 'stripe';
import {
  audit,
  emit,
  ignoreRefusal,
  only,
  publicPagesChanged,
  withStripe,
  type Context,
} from '../../../kernel';
import { mailOwner } from '../../identity';
import { checkBookingsOf } from '../check-soon';
import { payoutAccounts as accounts, type PayoutAccount } from '../tables';
import { stateOf, UNKNOWN_TO_STRIPE } from './describe-account';
import { describeRequirements } from './describe-requirements';
import { detailsNeededMail, readyMail, stoppedMail } from './mails';
import { readAccount } from './read-account';

/** Bounds one sweep. The next takes up the rest. */
const BATCH = 20;

function columnsOf(account?: Stripe.Account) {
  const { currently_due, current_deadline, disabled_reason, errors } = account?.requirements ?? {};
  return {
    isReady: account?.capabilities?.transfers === 'active',
    detailsSubmitted: account?.details_submitted ?? false,
    payoutsEnabled: account?.payouts_enabled ?? false,
    requirements: currently_due ?? [],
    requirementsDueAt: current_deadline ? new Date(current_deadline * SECOND) : null,
    objections: [...new Set(errors?.map(({ reason }) => reason))],
    disabledReason: account ? (disabled_reason ?? null) : UNKNOWN_TO_STRIPE,
  };
}

async function followChange(context: Context, before: PayoutAccount, after: PayoutAccount) {
  const { tenantId, isReady, requirements, requirementsDueAt: dueAt } = after;
  const [was, state] = [stateOf(before), stateOf(after)];
  if (state !== was) await audit(context, `payouts.${state}`, { tenant: { id: tenantId } });

  const isTurnedDown = was === 'verifying' && (state === 'restricted' || state === 'rejected');
  if (isTurnedDown || (before.isReady && !isReady)) {
    await mailOwner(context, tenantId, stoppedMail, {});
  }
  if (isReady !== before.isReady) await emit(context, publicPagesChanged, null);
  if (!isReady) return;
  if (!before.isReady) {
    await mailOwner(context, tenantId, readyMail, {});
    await checkBookingsOf(context, tenantId);
  }
  if (requirements.some((field) => !before.requirements.includes(field))) {
    const when = dueAt ? `by ${formatDate(dueAt)}` : 'soon';
    const missing = describeRequirements(requirements).join('; ');
    await mailOwner(context, tenantId, detailsNeededMail, { when, missing });
  }
}

/**
 * Copies a connected account from Stripe. Everything that hears of a change asks again like this,
 * so neither the order of webhooks nor their number matters.
 */
export async function syncAccount(context: Context, accountId: string): Promise<void> {
  const { db, clock } = context;
  const isIt = eq(accounts.accountId, accountId);
  const [started] = await db
    .update(accounts)
    .set({ readingsStarted: sql`${accounts.readingsStarted} + 1` })
    .where(isIt)
    .returning({ number: accounts.readingsStarted });
  if (!started) return;

  const account = await withStripe(context, (stripe) => readAccount(stripe, accountId));
  await db.transaction(async () => {
    const isOlder = and(isIt, lt(accounts.readingApplied, started.number));
    const [before] = await db.select().from(accounts).where(isOlder).for('update');
    if (!before) return;
    const reading = { ...columnsOf(account), readingApplied: started.number, readAt: clock.now() };
    const after = only(await db.update(accounts).set(reading).where(isIt).returning());
    await followChange(context, before, after);
  });
}

/** Reads each account once a day, in case its webhook was lost. */
export async function syncStaleAccounts(context: Context): Promise<void> {
  const stale = await context.db
    .select({ accountId: accounts.accountId })
    .from(accounts)
    .where(or(isNull(accounts.readAt), lt(accounts.readAt, context.clock.after(-DAY))))
    // At random, so that a few which always fail cannot keep the rest waiting.
    .orderBy(sql`random()`)
    .limit(BATCH);
  for (const { accountId } of stale) await ignoreRefusal(syncAccount(context, accountId));
}
