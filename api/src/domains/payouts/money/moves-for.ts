import type { CardBooking, Move, Movement, Payee } from '../tables';
import { balanceOf, heldFor, heldOn, PAYEES, paymentsHeld, sharesOf } from './balance';

/** The connected accounts of the payees that Stripe can pay now. */
export type Accounts = Partial<Record<Payee, string>>;

/** The site's fee stays in its own balance, so taking or returning it needs no call to Stripe. */
export interface FeeMove {
  kind: 'siteFee' | 'siteFeeReturned';
  pence: number;
  chargeId: string;
}

/** A refund or a transfer draws on one charge, so a larger sum takes several. */
function drawOn(payment: Movement | undefined, movements: Movement[], wanted: number) {
  if (!payment || wanted <= 0) return [];
  const { chargeId } = payment;
  return [{ chargeId, pence: Math.min(wanted, heldOn(movements, chargeId)) }];
}

/** The transfers that name a charge cannot total more than it, even once they have been reversed. */
const roomOn = (movements: Movement[], chargeId: string) =>
  heldOn(
    movements.filter(({ kind }) => kind === 'payment' || kind === 'transfer'),
    chargeId,
  );

/** Takes back what was paid out of a charge that the bank has since taken away. */
function recoveries(booking: CardBooking, movements: Movement[]): (Move | FeeMove)[] {
  const balance = balanceOf(movements);
  const shares = sharesOf(booking, balance.paid);
  const leftOf = ({ stripeId, pence }: Movement) =>
    movements
      .filter(({ transferId }) => transferId === stripeId)
      .reduce((left, reversal) => left - reversal.pence, pence);
  const mostOverdrawnFirst = movements.toSorted(
    (a, b) => heldOn(movements, a.chargeId) - heldOn(movements, b.chargeId),
  );

  const reversals = (booking.recoversLoss ? PAYEES : []).flatMap((payee): Move[] => {
    const excess = balance[payee] - shares[payee];
    const transfer = mostOverdrawnFirst.find(
      (movement) =>
        movement.kind === 'transfer' && movement.payee === payee && leftOf(movement) > 0,
    );
    if (excess <= 0 || !transfer?.stripeId) return [];
    const { chargeId, stripeId: transferId } = transfer;
    const pence = Math.min(excess, leftOf(transfer));
    return [{ kind: 'reversal', payee, chargeId, transferId, pence }];
  });

  const fee = mostOverdrawnFirst.find(({ kind }) => kind === 'siteFee');
  const pence = balance.site - shares.site;
  if (!fee || pence <= 0) return reversals;
  return [{ kind: 'siteFeeReturned', chargeId: fee.chargeId, pence }, ...reversals];
}

/** The moves that would bring a booking's money closer to where it belongs. Make one, and ask again. */
export function movesFor(
  booking: CardBooking,
  movements: Movement[],
  accounts: Accounts,
): (Move | FeeMove)[] {
  const due = heldFor(booking, movements);
  const payments = paymentsHeld(movements);

  // The latest, so that whoever paid second is the one who gets their money back.
  const refunds = drawOn(payments.at(-1), movements, due.buyer).map((part): Move => ({
    ...part,
    kind: 'refund',
    payee: null,
  }));
  if (!booking.settledAt) return refunds;

  const transfers = PAYEES.flatMap((payee) => {
    const accountId = accounts[payee];
    if (!accountId) return [];
    return drawOn(payments[0], movements, due[payee]).map((part): Move => ({
      ...part,
      kind: 'transfer',
      payee,
      accountId,
      isFromBalance: part.pence > roomOn(movements, part.chargeId),
    }));
  });
  const fees = drawOn(payments[0], movements, due.site).map((part): FeeMove => ({
    ...part,
    kind: 'siteFee',
  }));
  return [...refunds, ...recoveries(booking, movements), ...transfers, ...fees];
}
