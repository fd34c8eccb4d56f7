import { DAY, formatDate, formatPence } from '@touchline/shared/contracts';
import { and, eq, gte, lte, notExists } from 'drizzle-orm';
import type { Context } from '../../../kernel';
import { balanceOf, heldFor } from '../money/balance';
import { selectCardBookings, withMoney, type Money } from '../money/card-booking';
import { cardBookings, paymentProblems as problems } from '../tables';
import { openProblem } from './problems';

/** How long Stripe lets a UK platform keep money from those whom it is for. */
const LIMIT_MS = 90 * DAY;

function reasonFor({ booking, enquiry, movements }: Money) {
  const due = heldFor(booking, movements);
  if (!booking.settledAt) {
    return enquiry.status === 'Disputed'
      ? 'The booking is in dispute.'
      : 'The booking has not been completed.';
  }
  if (due.buyer > 0) return 'The buyer has not been refunded.';
  return `The ${due.player > 0 ? 'player' : 'club'} has not been paid.`;
}

export async function warnOfHeldMoney(context: Context): Promise<void> {
  const { db, clock, settings } = context;
  const warning = and(
    eq(problems.kind, 'heldLong'),
    eq(problems.enquiryId, cardBookings.enquiryId),
    gte(problems.openedAt, cardBookings.heldSince),
  );
  const rows = await selectCardBookings(db).where(
    and(
      lte(cardBookings.heldSince, clock.after(-settings.HELD_WARNING_DAYS * DAY)),
      notExists(db.select().from(problems).where(warning)),
    ),
  );

  for (const { enquiry } of rows) {
    await withMoney(db, enquiry, async (money) => {
      const { heldSince } = money.booking;
      if (!heldSince) return;
      const pence = balanceOf(money.movements).held;
      const problem = {
        kind: 'heldLong',
        subject: String(enquiry.id),
        enquiryId: enquiry.id,
        pence,
        detail: `${formatPence(pence)} has been held since ${formatDate(heldSince)}. ${reasonFor(money)}`,
        deadline: new Date(heldSince.getTime() + LIMIT_MS),
      } as const;
      await openProblem(context, problem, 'again');
    });
  }
}
