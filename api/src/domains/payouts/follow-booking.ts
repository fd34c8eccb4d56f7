import { DAY, formatPence } from '@touchline/shared/contracts';
import { splitPrice, type Price } from '@touchline/shared/contracts/bookings/split-price';
import { and, inArray, isNull } from 'drizzle-orm';
import { newSecret, type Context } from '../../kernel';
import { owedOf } from '../bookings';
import { enquiries, type Enquiry } from '../bookings/tables';
import { mailOwner } from '../identity';
import { invoiceBooking } from '../invoices';
import { accountOf, offersCards } from './accounts/describe-account';
import { bookingMailer } from './booking-mailer';
import { shareWaitingMail } from './mails';
import { balanceOf } from './money/balance';
import { loadMoney, selectCardBookings, updateCardBooking, withMoney } from './money/card-booking';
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

/** A process of the previous release, in an upgrade or a rollback, ends a booking with no event. */
export async function followMissedSettlements(context: Context): Promise<void> {
  const { db } = context;
  const isMissed = and(
    isNull(cardBookings.settledAt),
    inArray(enquiries.status, ['Completed', 'Cancelled']),
  );
  for (const { enquiry } of await selectCardBookings(db).where(isMissed)) {
    await withMoney(db, enquiry, async (money) => {
      const owed = owedOf(money.enquiry);
      if (owed && !money.booking.settledAt)
        await followSettlement(context, { booking: money.enquiry, owed });
    });
  }
}
