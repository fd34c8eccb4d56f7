import { AGREED, OPEN, type Actor } from '@touchline/shared/contracts/bookings/transitions';
import type { Context } from '../../../kernel';
import type { Enquiry } from '../tables';
import { balanceOf } from './balances';
import { saidPaidAt } from './direct-payment';
import { paymentDetailsOf } from './payment-details';
import { ratesOf } from './rates';

const VAT_NOT_OFFERED =
  'This offer was made before your VAT applied. To have it added, send a counter-offer with the same terms.';

/** What a thread says of money. Until agreement its rates are those that agreeing now would give. */
export async function describePayment(context: Context, enquiry: Enquiry, reader: Actor) {
  const { db } = context;
  const { status, playerId } = enquiry;
  const isOpen = OPEN.includes(status);
  const { isPaidByCard, vatPercent, siteFeePercent } =
    isOpen && playerId ? await ratesOf(context, playerId) : enquiry;
  // The buyer is told of neither the site's fee nor the club's share.
  const rates = {
    isPaidByCard,
    vatPercent,
    siteFeePercent: reader === 'buyer' ? 0 : siteFeePercent,
  };

  const instructions = isPaidByCard ? null : await paymentDetailsOf(db, playerId);
  if (isOpen && reader === 'player') {
    const vatWarning =
      enquiry.turn === reader && vatPercent > enquiry.vatPercent ? VAT_NOT_OFFERED : undefined;
    return {
      rates,
      payment: null,
      lacksPaymentDetails: !isPaidByCard && !instructions,
      vatWarning,
    };
  }

  const balance = isOpen ? undefined : await balanceOf(db, enquiry);
  if (!balance && !AGREED.includes(status)) return { rates, payment: null };
  const payment = {
    instructions,
    isReceived: balance !== undefined && balance.owedToPlayer <= 0,
    saidPaidAt: balance && (await saidPaidAt(db, enquiry, 'player')),
  };
  return { rates, payment };
}
