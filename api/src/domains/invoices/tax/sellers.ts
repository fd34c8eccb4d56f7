import { and, eq, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import { batches, withinDays, type Database } from '../../../kernel';
import { nameOf } from '../../bookings';
import { enquiries, ledger } from '../../bookings/tables';
import { tenants } from '../../identity/tables';
import { invoiceDetails } from '../tables';
import { IS_RECEIPT, RECEIVED_AT, receiptsOn, takingsOf, type Days } from './receipts';

const QUARTERS = [
  ['01-01', '03-31'],
  ['04-01', '06-30'],
  ['07-01', '09-30'],
  ['10-01', '12-31'],
] as const;

/** The players who were paid in a year, in the order that they joined. Null stands for the deleted. */
export async function sellerIdsOf(db: Database, year: number) {
  const rows = await db
    .select({ id: enquiries.playerId })
    .from(ledger)
    .innerJoin(enquiries, eq(enquiries.id, ledger.enquiryId))
    .where(and(IS_RECEIPT, withinDays(RECEIVED_AT, { from: `${year}-01-01`, to: `${year}-12-31` })))
    .groupBy(enquiries.playerId)
    .having(sql`sum(${ledger.pence}) <> 0`)
    .orderBy(enquiries.playerId);
  return rows.map(({ id }) => id);
}

function sellersIn(db: Database, days: Days, which: SQL | undefined) {
  const receipts = receiptsOn(db, days, which);
  const { legalName, address } = invoiceDetails;
  const id = enquiries.playerId;
  return db
    .select({
      id,
      name: nameOf(id),
      legalName,
      address,
      vatNumber: tenants.vatNumber,
      ...takingsOf(receipts),
    })
    .from(receipts)
    .innerJoin(enquiries, eq(enquiries.id, receipts.enquiryId))
    .leftJoin(tenants, eq(tenants.id, id))
    .leftJoin(invoiceDetails, eq(invoiceDetails.tenantId, id))
    .groupBy(id, tenants.id, invoiceDetails.tenantId);
}

/** For each of these sellers, a row for each quarter in which they were paid. */
export async function quartersOf(db: Database, year: number, ids: (number | null)[]) {
  const which = or(
    inArray(
      enquiries.playerId,
      ids.filter((id) => id !== null),
    ),
    ids.includes(null) ? isNull(enquiries.playerId) : undefined,
  );
  const quarters = await Promise.all(
    QUARTERS.map(async ([from, to], index) => {
      const sellers = await sellersIn(db, { from: `${year}-${from}`, to: `${year}-${to}` }, which);
      return new Map(sellers.map((seller) => [seller.id, { ...seller, quarter: index + 1 }]));
    }),
  );
  return ids.map((id) => quarters.flatMap((sellers) => sellers.get(id) ?? []));
}

export async function* everyQuarter(db: Database, year: number) {
  for (const ids of batches(await sellerIdsOf(db, year))) {
    yield (await quartersOf(db, year, ids)).flat();
  }
}
