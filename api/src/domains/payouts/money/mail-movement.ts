import { formatPence } from '@touchline/shared/contracts';
import type { Context } from '../../../kernel';
import type { Enquiry } from '../../bookings/tables';
import { mailOwner } from '../../identity';
import { bookingMailer } from '../booking-mailer';
import { paidMail, paidOutMail, refundMail, reversalMail, securedMail } from '../mails';
import type { Movement } from '../tables';
import { balanceOf } from './balance';
import { loadMoney } from './card-booking';
import { tenantOf } from './read-accounts';

/** Tells those whose money has just moved. */
export async function mailMovement(
  context: Context,
  enquiry: Enquiry,
  { kind, payee, pence }: Pick<Movement, 'kind' | 'payee' | 'pence'>,
) {
  const { send, variables } = await bookingMailer(context, enquiry, formatPence(pence));
  const payeeId = payee && tenantOf(enquiry, payee);

  if (payeeId)
    await mailOwner(context, payeeId, kind === 'transfer' ? paidOutMail : reversalMail, variables);
  if (kind === 'refund') await send('buyer', refundMail, {});
  if (kind !== 'payment') return;

  await send('buyer', paidMail, {});
  const { booking, movements } = await loadMoney(context.db, enquiry);
  const { paid } = balanceOf(movements);
  const isNowCovered = paid >= booking.pricePence && paid - pence < booking.pricePence;
  if (isNowCovered && !booking.settledAt) await send('player', securedMail, {});
}
