import { DAY, formatPence } from '@touchline/shared/contracts';
import { splitPrice, type Price } from '@touchline/shared/contracts/bookings/split-price';
import { newSecret, type Context } from '../../kernel';
import type { Enquiry } from '../bookings/tables';
import { mailOwner } from '../identity';
import { invoiceBooking } from '../invoices';
import { accountOf, offersCards } from './accounts/describe-account';
import { bookingMailer } from './booking-mailer';
import { shareWaitingMail } from './mails';
import { balanceOf } from './money/balance';
import { loadMoney, updateCardBooking } from './money/card-booking';
import { cardBookings } from './tables';

// These run in the booking's transaction, so they only note what should happen. The sweep calls Stripe.

const isReady = async ({ db }: Context, tenantId: number) =>
  (await accountOf(db, tenantId))?.isReady ?? false;

export const canTakeCards = async (context: Context, playerId: number) =>
  offersCards(context.settings) && (await isReady(context, playerId));

function sumsOf(enquiry: Enquiry, price: Price) {
  const { totalPence, clubSharePence, siteFeePence } = splitPrice(price, enquiry);
  return { pricePence: totalPence, clubPence: clubSharePence, sitePence: siteFeePence };
}

/** Sets a new price, due at `dueAt` unless the buyer is already being asked for the old one. */
async function reprice(context: Context, enquiry: Enquiry, price: Price, dueAt: Date) {
  const { db, clock } = context;
  const now = clock.now();
  const { booking, movements } = await loadMoney(db, enquiry);
  const isUnpaid = balanceOf(movements).paid < booking.pricePence;
  const staysDue = isUnpaid && booking.dueAt <= now && dueAt <= now;

  await updateCardBooking(db, enquiry.id, {
    ...sumsOf(enquiry, price),
    ...(!staysDue && { dueAt, remindAt: dueAt }),
    checkAt: now,
  });
  await invoiceBooking(context, enquiry, price, staysDue ? booking.dueAt : dueAt);
}

export async function followAgreement(
  context: Context,
  { booking: enquiry }: { booking: Enquiry },
) {
  if (!enquiry.isPaidByCard) return;
  const { db, clock, settings } = context;
  const aheadOfStart = enquiry.startsAt.getTime() - settings.CARD_DUE_DAYS * DAY;
  const dueAt = new Date(Math.max(clock.now().getTime(), aheadOfStart));

  await db
    .insert(cardBookings)
    .values({
      ...sumsOf(enquiry, enquiry),
      enquiryId: enquiry.id,
      payKey: newSecret(),
      dueAt,
      remindAt: dueAt,
    })
    .onConflictDoNothing();
  await reprice(context, enquiry, enquiry, dueAt);
}

export async function followSettlement(
  context: Context,
  { booking: enquiry, owed }: { booking: Enquiry; owed: Price },
) {
  const { id, clubId, isPaidByCard } = enquiry;
  if (!isPaidByCard) return;
  const now = context.clock.now();
  await reprice(context, enquiry, owed, now);
  await updateCardBooking(context.db, id, { settledAt: now });

  const { clubPence } = sumsOf(enquiry, owed);
  if (clubId && clubPence > 0 && !(await isReady(context, clubId))) {
    const { variables } = await bookingMailer(context, enquiry, formatPence(clubPence));
    await mailOwner(context, clubId, shareWaitingMail, variables);
  }
}
