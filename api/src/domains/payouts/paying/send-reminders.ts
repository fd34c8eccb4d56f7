import { DAY, formatDate, formatPence } from '@touchline/shared/contracts';
import { lte } from 'drizzle-orm';
import type { Context } from '../../../kernel';
import { bookingMailer } from '../booking-mailer';
import { paymentDueMail, unpaidMail } from '../mails';
import {
  selectCardBookings,
  updateCardBooking,
  withMoney,
  type Money,
} from '../money/card-booking';
import { cardBookings } from '../tables';
import { billOf, canCancelUnpaid, overdueAt } from './bill';

const WEEK = 7 * DAY;
const WEEKS_OF_CHASING = 6;

/** Sends the reminder that is due, and gives the time of the next. */
async function remind(context: Context, money: Money, remindAt: Date): Promise<Date | null> {
  const { clock } = context;
  const { state, pricePence, paidPence, dueAt } = billOf(context, money);
  if (state === 'frozen') return clock.after(DAY);
  if (state === 'notDue') return new Date(dueAt);
  if (state !== 'due' && state !== 'overdue') return null;

  const { send } = await bookingMailer(context, money.enquiry, formatPence(pricePence - paidPence));
  await send('buyer', paymentDueMail, { state, due: formatDate(dueAt), key: money.booking.payKey });
  const overdue = overdueAt(context, money);
  if (state === 'due') return overdue;

  if (remindAt <= overdue) {
    const next = canCancelUnpaid(context, money)
      ? 'You can wait, or cancel the booking at no cost to you.'
      : '';
    await send('player', unpaidMail, { next });
  }
  return overdue > clock.after(-WEEKS_OF_CHASING * WEEK) ? clock.after(WEEK) : null;
}

/** Asks the buyer when payment falls due. Once it is overdue, tells the player and asks weekly. */
export async function sendReminders(context: Context): Promise<void> {
  const { db, clock } = context;
  for (const { enquiry } of await selectCardBookings(db).where(
    lte(cardBookings.remindAt, clock.now()),
  )) {
    await withMoney(db, enquiry, async (money) => {
      const { remindAt } = money.booking;
      if (!remindAt || remindAt > clock.now()) return;
      await updateCardBooking(db, enquiry.id, { remindAt: await remind(context, money, remindAt) });
    });
  }
}
