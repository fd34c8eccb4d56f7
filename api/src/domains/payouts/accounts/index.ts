import { and, eq, exists, inArray, sql } from 'drizzle-orm';
import type Stripe from 'stripe';
import { on, stripeConnectEvent, type Context, type Feature } from '../../../kernel';
import { dashboardPart, ownedTenantIds, personalData, type User } from '../../identity';
import { tenants } from '../../identity/tables';
import { takesCardsCondition } from '../../talent';
import { payoutAccounts } from '../tables';
import { accountRoutes } from './account-routes';
import { accountDashboard } from './dashboard';
import { describeAccount, offersCards } from './describe-account';
import { syncAccount, syncStaleAccounts } from './sync-account';

/** The events that Stripe's Connect endpoint must send. */
export const CONNECT_EVENTS: Stripe.Event['type'][] = [
  'account.application.deauthorized',
  'account.updated',
];

async function accountData({ db, settings }: Context, user: User) {
  const isOwned = inArray(payoutAccounts.tenantId, await ownedTenantIds(db, user));
  const owned = await db.select().from(payoutAccounts).where(isOwned);
  if (owned.length === 0) return {};
  return {
    'payout-accounts.json': owned.map((account) => {
      const { state, missing, objections } = describeAccount(settings, account);
      return { stripeAccount: account.accountId, state, missing, objections };
    }),
  };
}

function isTenantReady({ db, settings }: Context) {
  const isReady = and(eq(payoutAccounts.tenantId, tenants.id), payoutAccounts.isReady);
  return offersCards(settings)
    ? exists(db.select().from(payoutAccounts).where(isReady))
    : sql`false`;
}

export const accounts: Feature = {
  routes: accountRoutes,
  sweep: syncStaleAccounts,
  listeners: [
    on(stripeConnectEvent, async (context, { type, account }) => {
      if (account && CONNECT_EVENTS.includes(type)) await syncAccount(context, account);
    }),
    on(takesCardsCondition, isTenantReady),
    on(dashboardPart, accountDashboard),
    on(personalData, accountData),
  ],
};
