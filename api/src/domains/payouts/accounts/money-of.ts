import { BOOKINGS_PAGE_SIZE } from '@touchline/shared/contracts/bookings/booking-rules';
import { sliceOf, type Database } from '../../../kernel';
import { payeeMoney } from '../payee-money';

/** A player's or club's totals, and one page of the bookings behind them. */
export async function moneyOf(db: Database, tenantId: number, page: number) {
  const all = await payeeMoney(db, tenantId);
  const { offset, limit } = sliceOf({ page, pageSize: BOOKINGS_PAGE_SIZE });
  return {
    heldPence: all.reduce((sum, { heldPence }) => sum + heldPence, 0),
    paidPence: all.reduce((sum, { paidPence }) => sum + paidPence, 0),
    list: all.slice(offset, offset + limit),
    totalCount: all.length,
  };
}
