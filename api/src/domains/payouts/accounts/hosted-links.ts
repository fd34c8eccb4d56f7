import * as paths from '@touchline/shared/contracts/paths';
import { audit, Refusal, withStripe, type Context } from '../../../kernel';
import { accountOf, describeAccount, offersCards, stateOf } from './describe-account';
import { openAccount, type Holder } from './open-account';
import { syncAccount } from './sync-account';

/** An organisation's account, if it has one, as Stripe has it now. */
export async function refreshAccount(context: Context, tenantId: number) {
  const known = await accountOf(context.db, tenantId);
  if (!known) return undefined;
  await syncAccount(context, known.accountId);
  return accountOf(context.db, tenantId);
}

async function accountToOnboard(context: Context, holder: Holder): Promise<string> {
  const account = await refreshAccount(context, holder.tenant.id);
  const state = stateOf(account);
  if (state === 'rejected') {
    throw new Refusal('conflict', 'Stripe has turned this account down. Please contact support.');
  }
  if (account && state !== 'not-started') return account.accountId;
  if (!offersCards(context.settings)) {
    throw new Refusal('conflict', 'This site does not take card payments for bookings yet.');
  }
  return openAccount(context, holder);
}

/** A link to Stripe's form. It works once and for minutes, so it is never stored or mailed. */
export async function startOnboarding(context: Context, holder: Holder) {
  const account = await accountToOnboard(context, holder);
  const page = context.settings.PUBLIC_URL + paths.payouts;
  return withStripe(context, (stripe) =>
    stripe.accountLinks.create({
      account,
      type: 'account_onboarding',
      // Everything at once, so that a first large payment does not restrict the account.
      collection_options: { fields: 'eventually_due' },
      return_url: page,
      refresh_url: `${page}?link=expired`,
    }),
  );
}

export async function openDashboard(context: Context, holder: Holder) {
  const account = await refreshAccount(context, holder.tenant.id);
  if (!account || !describeAccount(context.settings, account).hasDashboard) {
    throw new Refusal('conflict', 'Please finish setting up payouts first.');
  }
  const link = await withStripe(context, (stripe) =>
    stripe.accounts.createLoginLink(account.accountId),
  );
  await audit(context, 'payouts.dashboardOpened', holder);
  return link;
}
