import { formatDate, TenantType, UserRole } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { Caller, Context } from '../../../kernel';
import type { DashboardPart } from '../../identity';
import { isPayee } from './account-routes';
import { accountOf, describeAccount } from './describe-account';

function taskFor(account: ReturnType<typeof describeAccount>, isClub: boolean) {
  const { state, isOffered, missing, dueAt } = account;
  if (state === 'restricted' || (state === 'ready' && missing.length > 0)) {
    return {
      title: 'Stripe needs more details',
      description:
        state === 'ready'
          ? `Give them ${dueAt ? `by ${formatDate(dueAt)}` : 'soon'} to keep being paid.`
          : 'Money paid by card is held until it has them.',
      action: 'Give the details',
      order: 8,
    };
  }
  if (!isOffered || (state !== 'not-started' && state !== 'unfinished')) return undefined;
  return {
    title: state === 'unfinished' ? 'Finish setting up payouts' : 'Set up payouts',
    description: isClub
      ? 'Your share of each booking paid by card then goes straight to your bank.'
      : 'Businesses can then pay by card before the day, so there is nothing to chase.',
    action: 'Set up payouts',
    order: 58,
  };
}

export async function accountDashboard(
  { db, settings }: Context,
  caller: Caller,
): Promise<DashboardPart> {
  if (!isPayee(caller) || caller.role !== UserRole.Administrator) return {};
  const { id, tenantAccountType } = caller.tenant;
  const account = describeAccount(settings, await accountOf(db, id));
  const task = taskFor(account, tenantAccountType === TenantType.Club);
  return task ? { tasks: [{ ...task, id: 'payouts', path: paths.payouts }] } : {};
}
