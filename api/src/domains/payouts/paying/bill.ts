import { DAY } from '@touchline/shared/contracts';
import type { Bill } from '@touchline/shared/contracts/payouts/card-payment';
import type { Context } from '../../../kernel';
import { balanceOf } from '../money/balance';
import { isFrozen, type Money } from '../money/card-booking';

/** Stripe takes no less. A smaller sum is charged as this, and the rest refunded. */
const LEAST_CHARGE_PENCE = 30;

/** Some days after payment is due, or at the start if that comes first. */
export function overdueAt({ settings }: Context, { booking, enquiry }: Money): Date {
  const afterGrace = new Date(booking.dueAt.getTime() + settings.CARD_OVERDUE_DAYS * DAY);
  const { startsAt } = enquiry;
  return !booking.settledAt && startsAt < afterGrace ? startsAt : afterGrace;
}

function stateOf(context: Context, money: Money, paid: number): Bill['state'] {
  const { pricePence, dueAt } = money.booking;
  const now = context.clock.now();
  if (isFrozen(money)) return 'frozen';
  if (paid > pricePence) return 'refunding';
  if (pricePence === 0) return 'nothingOwed';
  if (paid === pricePence) return 'paid';
  // Taking it early would mean holding it for longer than Stripe allows.
  if (now < dueAt) return 'notDue';
  return now < overdueAt(context, money) ? 'due' : 'overdue';
}

export function billOf(context: Context, money: Money): Bill {
  const { pricePence, dueAt } = money.booking;
  const { paid } = balanceOf(money.movements);
  const state = stateOf(context, money, paid);
  const isPayable = state === 'due' || state === 'overdue';
  return {
    state,
    pricePence,
    paidPence: paid,
    dueAt: dueAt.toISOString(),
    isSettled: money.booking.settledAt !== null,
    chargePence: isPayable ? Math.max(pricePence - paid, LEAST_CHARGE_PENCE) : 0,
  };
}

/** After the start, a booking of which part was paid is for a host to settle. */
export function canCancelUnpaid(context: Context, money: Money): boolean {
  const { state, paidPence } = billOf(context, money);
  const { status, startsAt } = money.enquiry;
  return (
    state === 'overdue' && status === 'Booked' && (paidPence <= 0 || context.clock.now() < startsAt)
  );
}
