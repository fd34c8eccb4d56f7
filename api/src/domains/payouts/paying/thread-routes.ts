import { Refusal, route, type Caller, type Context } from '../../../kernel';
import type { Side } from '@touchline/shared/contracts/bookings/transitions';
import { takeAction, withOwnEnquiry } from '../../bookings';
import { heldFor, isWithBuyer } from '../money/balance';
import { loadMoney, type Money } from '../money/card-booking';
import { billOf, canCancelUnpaid } from './bill';

const withOwnMoney = <Result>(
  context: Context,
  caller: Caller,
  guid: string,
  work: (money: Money, side: Side) => Result | Promise<Result>,
) =>
  withOwnEnquiry(context, caller, guid, async (enquiry, side) => {
    if (!enquiry.isPaidByCard) throw new Refusal('not-found', 'This booking is not paid by card.');
    return work(await loadMoney(context.db, enquiry), side);
  });

export const threadRoutes = [
  route('GET /cardPayments/get', {
    access: 'signed-in',
    handle: ({ caller, input }, context) =>
      withOwnMoney(context, caller, input.guid, (money, side) => {
        const { booking, movements } = money;
        const isPlayer = side === 'player';
        return {
          ...billOf(context, money),
          payKey: isPlayer || caller.impersonatorId ? null : booking.payKey,
          heldPence: isPlayer ? heldFor(booking, movements).player : null,
          canCancel: isPlayer && canCancelUnpaid(context, money),
          movements: isPlayer ? movements : movements.filter(isWithBuyer),
        };
      }),
  }),

  route('POST /cardPayments/cancelUnpaid', {
    access: 'signed-in',
    inPerson: true,
    handle: ({ caller, input }, context) =>
      withOwnMoney(context, caller, input.guid, (money, by) => {
        if (by !== 'player') throw new Refusal('forbidden', 'That is not for you to do.');
        if (!canCancelUnpaid(context, money)) {
          throw new Refusal(
            'conflict',
            'This booking is no longer waiting for an overdue payment.',
          );
        }
        return takeAction(context, money.enquiry, {
          action: 'cancel',
          by,
          authorId: caller.user.id,
          text: 'The booking was not paid for in time.',
          isUnpaid: true,
        });
      }),
  }),
];
