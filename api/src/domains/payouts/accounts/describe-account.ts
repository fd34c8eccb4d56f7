import type { PayoutState } from '@touchline/shared/contracts/payout-accounts/payout-account';
import { eq } from 'drizzle-orm';
import type { Database, Settings } from '../../../kernel';
import { payoutAccounts, type PayoutAccount } from '../tables';
import { describeRequirements } from './describe-requirements';

/** Our own reason, for an account that was closed at Stripe or made with another mode's key. */
export const UNKNOWN_TO_STRIPE = 'unknown_to_stripe';

export async function accountOf(db: Database, tenantId: number) {
  const [account] = await db
    .select()
    .from(payoutAccounts)
    .where(eq(payoutAccounts.tenantId, tenantId));
  return account;
}

export function stateOf(account?: PayoutAccount | null): PayoutState {
  if (!account || account.disabledReason === UNKNOWN_TO_STRIPE) return 'not-started';
  if (account.isReady) return 'ready';
  if (account.disabledReason?.startsWith('rejected')) return 'rejected';
  if (!account.detailsSubmitted) return 'unfinished';
  const isPaused = ['platform_paused', 'other'].includes(account.disabledReason ?? '');
  return account.requirements.length > 0 || isPaused ? 'restricted' : 'verifying';
}

export const offersCards = (settings: Settings) =>
  settings.BOOKING_PAYMENTS && settings.STRIPE_SECRET_KEY !== undefined;

export function describeAccount(settings: Settings, account?: PayoutAccount) {
  const state = stateOf(account);
  return {
    state,
    isOffered: offersCards(settings),
    missing: describeRequirements(account?.requirements ?? []),
    objections: account?.objections ?? [],
    dueAt: account?.isReady ? account.requirementsDueAt : null,
    reachesBank: account?.payoutsEnabled ?? false,
    hasDashboard: state !== 'not-started' && account?.detailsSubmitted === true,
  };
}
