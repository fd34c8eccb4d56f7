import { formatAmount } from '@touchline/shared/contracts';
import type { Takings } from '@touchline/shared/contracts/invoices/tax';
import { and, eq, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { withinDays, type CsvColumns, type Database } from '../../../kernel';
import { balancesOf } from '../../bookings';
import { enquiries, ledger } from '../../bookings/tables';

export const RECEIVED_AT = sql`coalesce(${ledger.paidAt}, ${ledger.createdAt})`;
export const IS_RECEIPT = eq(ledger.kind, 'paidToPlayer');

export interface Days {
  from: string;
  to: string;
}

/**
 * A subquery with a row for each booking whose player was paid on these days, net of reversals. A
 * payment of part of what is due counts as that part of the fee, the VAT and the rest.
 */
export function receiptsOn(db: Database, days: Days, which?: SQL) {
  const isCounted = and(IS_RECEIPT, withinDays(RECEIVED_AT, days));
  const paid = db.select({ id: ledger.enquiryId }).from(ledger).where(isCounted);
  const balances = balancesOf(db, and(which, inArray(enquiries.id, paid)));
  const received = sql<number>`sum(${ledger.pence})::int`;
  const partOf = (pence: SQLWrapper) =>
    sql<number>`round(${received}::numeric * max(${pence}) / nullif(max(${balances.dueToPlayer}), 0))::int`;

  return db
    .select({
      enquiryId: ledger.enquiryId,
      // Of a receipt that was undone and marked again, the later entry has the true day.
      receivedAt: sql`(array_agg(${RECEIVED_AT} order by ${ledger.id} desc))[1]`
        .mapWith(ledger.createdAt)
        .as('received_at'),
      feePence: partOf(balances.feePence).as('fee_part'),
      travelPence: partOf(balances.travelPence).as('travel_part'),
      vatPence: partOf(balances.vatPence).as('vat_part'),
      clubSharePence: partOf(balances.clubSharePence).as('club_part'),
      siteFeePence: partOf(balances.siteFeePence).as('site_part'),
      receivedPence: received.as('received'),
    })
    .from(ledger)
    .innerJoin(balances, eq(balances.enquiryId, ledger.enquiryId))
    .where(isCounted)
    .groupBy(ledger.enquiryId)
    .having(sql`${received} <> 0`)
    .as('receipts');
}

const sum = (pence: SQLWrapper) => sql`coalesce(sum(${pence}), 0)`.mapWith(Number);

/** The columns that add up some receipts. */
export const takingsOf = (receipts: ReturnType<typeof receiptsOn>) => ({
  bookings: sql`count(*) filter (where ${receipts.receivedPence} > 0)`.mapWith(Number),
  feePence: sum(receipts.feePence),
  travelPence: sum(receipts.travelPence),
  vatPence: sum(receipts.vatPence),
  clubSharePence: sum(receipts.clubSharePence),
  siteFeePence: sum(receipts.siteFeePence),
  receivedPence: sum(receipts.receivedPence),
});

/** As text, an amount with a minus sign would be escaped like a formula, and drop out of a sum. */
const cell = (pence: number) => (pence < 0 ? pence / 100 : formatAmount(pence));

export const AMOUNT_COLUMNS: CsvColumns<Omit<Takings, 'bookings'>> = {
  'Fee (GBP)': (row) => cell(row.feePence),
  'Travel costs (GBP)': (row) => cell(row.travelPence),
  'VAT (GBP)': (row) => cell(row.vatPence),
  'Club share (GBP)': (row) => cell(row.clubSharePence),
  'Site fee (GBP)': (row) => cell(row.siteFeePence),
  'Received (GBP)': (row) => cell(row.receivedPence),
};

/** The day of the first receipt among the enquiries chosen. */
export async function firstReceiptAt(db: Database, which?: SQL): Promise<Date | undefined> {
  const [first] = await db
    .select({ at: sql`min(${RECEIVED_AT})`.mapWith(ledger.createdAt) })
    .from(ledger)
    .innerJoin(enquiries, eq(enquiries.id, ledger.enquiryId))
    .where(and(IS_RECEIPT, which));
  return first?.at ?? undefined;
}

/** The years from the last back to the first. */
export const yearsBetween = (first: number, last: number) =>
  Array.from({ length: Math.max(last - first, 0) + 1 }, (_, back) => last - back);
