import { MINUTE, SECOND, TenantType } from '@touchline/shared/contracts';
import { and, eq, lt } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type Stripe from 'stripe';
import { audit, only, withStripe, type Context } from '../../../kernel';
import type { Tenant, User } from '../../identity';
import { payoutAccountAttempts as attempts, payoutAccounts } from '../tables';
import { accountOf, UNKNOWN_TO_STRIPE } from './describe-account';

/** Longer than a call to Stripe with all its retries, and than its clock differs from ours. */
const ATTEMPT_MS = 5 * MINUTE;

export interface Holder {
  user: Pick<User, 'id' | 'email'>;
  tenant: Pick<Tenant, 'id' | 'guid' | 'tenantAccountType'>;
}

/** Requests that come together share a key. A later one gets its own, as a key replays an error too. */
function noteAttempt({ db, clock }: Context, tenantId: number) {
  const fresh = { key: randomUUID(), keyedAt: clock.now() };
  return db.transaction(async () => {
    const isOld = and(
      eq(attempts.tenantId, tenantId),
      lt(attempts.keyedAt, clock.after(-ATTEMPT_MS)),
    );
    await db.update(attempts).set(fresh).where(isOld);
    const noted = await db
      .insert(attempts)
      .values({ ...fresh, tenantId, startedAt: clock.now() })
      .onConflictDoUpdate({ target: attempts.tenantId, set: { tenantId } })
      .returning();
    return only(noted);
  });
}

/** The account that an earlier try made, if its reply was lost. */
async function findAccount(stripe: Stripe, { tenant }: Holder, startedAt: Date) {
  const created = { gte: Math.floor((startedAt.getTime() - ATTEMPT_MS) / SECOND) };
  for await (const account of stripe.accounts.list({ created, limit: 100 })) {
    if (account.metadata?.tenant === tenant.guid) return account;
  }
  return undefined;
}

function newAccount({ settings }: Context, { user, tenant }: Holder): Stripe.AccountCreateParams {
  const work =
    tenant.tenantAccountType === TenantType.Club
      ? "A sports club's share of its players' bookings"
      : 'Appearances, talks and promotions by an athlete';
  return {
    country: 'GB',
    email: user.email,
    controller: {
      stripe_dashboard: { type: 'express' },
      fees: { payer: 'application' },
      losses: { payments: 'application' },
    },
    // The site takes the payments, so the holder is spared the checks on a merchant.
    capabilities: { transfers: { requested: true } },
    business_profile: { product_description: `${work}, made through ${settings.SITE_NAME}.` },
    metadata: { tenant: tenant.guid },
  };
}

/** Gives an organisation its one connected account, in place of any that Stripe no longer knows. */
export async function openAccount(context: Context, holder: Holder): Promise<string> {
  const { db } = context;
  const tenantId = holder.tenant.id;
  const { key, startedAt } = await noteAttempt(context, tenantId);
  const { id: accountId } = await withStripe(
    context,
    async (stripe) =>
      (await findAccount(stripe, holder, startedAt)) ??
      stripe.accounts.create(newAccount(context, holder), { idempotencyKey: key }),
  );

  return db.transaction(async () => {
    await db.delete(attempts).where(eq(attempts.tenantId, tenantId));
    const isTheirs = eq(payoutAccounts.tenantId, tenantId);
    await db
      .delete(payoutAccounts)
      .where(and(isTheirs, eq(payoutAccounts.disabledReason, UNKNOWN_TO_STRIPE)));
    const added = await db
      .insert(payoutAccounts)
      .values({ tenantId, accountId })
      .onConflictDoNothing()
      .returning();
    if (added.length > 0)
      await audit(context, 'payouts.started', holder, { details: { accountId } });
    return (await accountOf(db, tenantId))?.accountId ?? accountId;
  });
}
