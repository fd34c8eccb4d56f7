import { formatPence } from '@touchline/shared/contracts';
import { and, eq, gt, ne, or } from 'drizzle-orm';
import { Refusal, type Context } from '../../kernel';
import { referenceOf } from '../bookings';
import { enquiries } from '../bookings/tables';
import type { Tenant } from '../identity';
import { balanceOf, heldFor, heldPence, paidPence, sharesOf } from './money/balance';
import { selectCardBookings, updateCardBooking, withMoney, type Money } from './money/card-booking';
import { cardBookings, type CardBooking } from './tables';

type Party = 'buyer' | 'player' | 'club';

const UNTIL: Record<Party, string> = {
  buyer: 'it has been refunded',
  player: 'it has been paid out',
  club: 'it has been paid out, for which the club must have set up payouts',
};

/** A debt outlives the account, but what is paid from now on cannot go to it. */
function without(party: Party, { booking, movements }: Money): Partial<CardBooking> {
  const balance = balanceOf(movements);
  if (party === 'buyer') return { remindAt: null };
  if (party === 'club') return { clubPence: balance.club };
  const { player, club, site } = sharesOf(booking, balance.paid);
  return { pricePence: player + club + site, clubPence: club, sitePence: site };
}

/** Refuses to delete an organisation while the site holds money for it. */
export async function leaveCardBookings({ db, clock }: Context, { id }: Tenant): Promise<void> {
  const isTheirs = or(
    eq(enquiries.buyerId, id),
    eq(enquiries.playerId, id),
    eq(enquiries.clubId, id),
  );
  const isUnfinished = or(ne(paidPence, cardBookings.pricePence), gt(heldPence, 0));
  const rows = await selectCardBookings(db)
    .where(and(isTheirs, isUnfinished))
    .orderBy(enquiries.briefId);

  for (const { enquiry } of rows) {
    const party = enquiry.playerId === id ? 'player' : enquiry.buyerId === id ? 'buyer' : 'club';
    await withMoney(db, enquiry, async (money) => {
      const held = heldFor(money.booking, money.movements)[party];
      if (held > 0) {
        throw new Refusal(
          'conflict',
          `${formatPence(held)} is held for this account, for booking ${referenceOf(enquiry.id)}. The account can be deleted once ${UNTIL[party]}.`,
        );
      }
      await updateCardBooking(db, enquiry.id, { ...without(party, money), checkAt: clock.now() });
    });
  }
}
