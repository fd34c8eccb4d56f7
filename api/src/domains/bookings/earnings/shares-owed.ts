import { and, eq, gt, isNotNull, not, type SQL } from 'drizzle-orm';
import type { Database } from '../../../kernel';
import { tenants } from '../../identity/tables';
import { bookingSettings, enquiries, paymentClaims } from '../tables';
import { referenceOf } from '../terms';
import { balancesOf } from './balances';

/** The shares that players have yet to pass on to their clubs, among the enquiries chosen. */
export async function sharesOwed(db: Database, which?: SQL) {
  const balances = balancesOf(
    db,
    and(which, isNotNull(enquiries.clubId), not(enquiries.isPaidByCard)),
  );
  const rows = await db
    .select({
      id: enquiries.id,
      guid: enquiries.guid,
      playerId: enquiries.playerId,
      completedAt: balances.completedAt,
      pence: balances.owedToClub,
      saidPaidAt: paymentClaims.saidAt,
      clubId: tenants.id,
      clubName: tenants.name,
      paymentDetails: bookingSettings.paymentInstructions,
    })
    .from(balances)
    .innerJoin(enquiries, eq(enquiries.id, balances.enquiryId))
    .innerJoin(tenants, eq(tenants.id, enquiries.clubId))
    .leftJoin(bookingSettings, eq(bookingSettings.tenantId, tenants.id))
    .leftJoin(
      paymentClaims,
      and(eq(paymentClaims.enquiryId, enquiries.id), eq(paymentClaims.payee, 'club')),
    )
    .where(gt(balances.owedToClub, 0))
    .orderBy(enquiries.id);

  const shares = rows.map((row) => ({ ...row, reference: referenceOf(row.id) }));
  const debts = new Map<string, (typeof shares)[number] & { shares: typeof shares }>();
  for (const share of shares) {
    const key = `${share.playerId} ${share.clubId}`;
    const debt = debts.get(key) ?? { ...share, shares: [] };
    debt.shares.push(share);
    debts.set(key, debt);
  }
  return [...debts.values()].map(({ playerId, clubId, clubName, paymentDetails, shares }) => ({
    ...{ playerId, clubId, clubName, paymentDetails, shares },
  }));
}
