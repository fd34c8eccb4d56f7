import { formatPence } from '@touchline/shared/contracts';
import type Stripe from 'stripe';
import type { Context } from '../../../kernel';
import type { Enquiry } from '../../bookings/tables';
import { accountOf } from '../accounts/describe-account';
import { readAccount } from '../accounts/read-account';
import { failureOf, openProblem } from '../problems/problems';
import type { Payee } from '../tables';
import { heldFor, PAYEES } from './balance';
import { loadMoney } from './card-booking';
import type { Accounts } from './moves-for';

export const tenantOf = ({ playerId, clubId }: Enquiry, payee: Payee) =>
  payee === 'player' ? playerId : clubId;

/** Asks Stripe which of those who are due money can take it now. */
export async function readAccounts(context: Context, stripe: Stripe, enquiry: Enquiry) {
  const { db } = context;
  const { booking, movements } = await loadMoney(db, enquiry);
  const due = heldFor(booking, movements);
  const accounts: Accounts = {};

  for (const payee of PAYEES.filter((payee) => booking.settledAt && due[payee] > 0)) {
    const account = await accountOf(db, tenantOf(enquiry, payee) ?? 0);
    const isActive =
      account &&
      (await readAccount(stripe, account.accountId))?.capabilities?.transfers === 'active';

    if (isActive) accounts[payee] = account.accountId;
    // A club that has never finished setting up is simply owed its share.
    else if (payee === 'player' || account?.detailsSubmitted) {
      const detail = `${formatPence(due[payee])} cannot be transferred, because Stripe has restricted the ${payee}'s account.`;
      const failure = failureOf(enquiry.id, { kind: 'transfer', payee });
      await openProblem(context, { ...failure, pence: due[payee], detail }, 'again');
    }
  }
  return accounts;
}
