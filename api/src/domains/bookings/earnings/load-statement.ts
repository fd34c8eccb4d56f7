import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import type { Amounts } from '@touchline/shared/contracts/bookings/statement';
import { eq } from 'drizzle-orm';
import type { Context, Database } from '../../../kernel';
import type { Tenant } from '../../identity';
import { nameOf } from '../parties';
import { enquiries } from '../tables';
import { referenceOf } from '../terms';
import { earningsOf, monthlyEarnings, OWED_TO, payeeOf, totalOf } from './balances';

const totalsOf = (lines: Amounts[]): Amounts => ({
  feePence: totalOf(lines, 'feePence'),
  clubSharePence: totalOf(lines, 'clubSharePence'),
  netPence: totalOf(lines, 'netPence'),
  travelPence: totalOf(lines, 'travelPence'),
  outstandingPence: totalOf(lines, 'outstandingPence'),
});

/** An organisation's completed bookings in one month, or in all. */
async function statementLines(db: Database, tenant: Tenant, month?: string) {
  const earnings = earningsOf(db, tenant);
  const { completedAt, feePence, netPence, clubSharePence, travelPence, owedToClub } = earnings;
  const outstandingPence = earnings[OWED_TO[payeeOf(tenant)]];
  const payerId = payeeOf(tenant) === 'club' ? enquiries.playerId : enquiries.buyerId;
  const { id, guid, topic } = enquiries;

  const rows = await db
    .select({
      ...{ id, guid, topic, completedAt, payerId, payer: nameOf(payerId), owedToClub },
      ...{ feePence, netPence, clubSharePence, travelPence, outstandingPence },
    })
    .from(earnings)
    .innerJoin(enquiries, eq(enquiries.id, earnings.enquiryId))
    .where(month ? eq(earnings.month, month) : undefined)
    .orderBy(completedAt, id);
  return rows.map((row) => ({
    ...row,
    reference: referenceOf(row.id),
    isClubPaid: row.owedToClub === 0,
  }));
}

export async function loadStatement({ db, clock }: Context, tenant: Tenant, chosenMonth?: string) {
  const thisMonth = inLondon(clock.now()).date.slice(0, 7);
  const month = chosenMonth ?? thisMonth;
  const lines = await statementLines(db, tenant, month);

  const payers = [...new Map(lines.map(({ payerId, payer }) => [payerId, payer]))].map(
    ([id, name]) => {
      const own = lines.filter(({ payerId }) => payerId === id);
      return { id, name, bookings: own.length, ...totalsOf(own) };
    },
  );
  return {
    payee: payeeOf(tenant),
    month,
    thisMonth,
    lines,
    totals: totalsOf(lines),
    payers: payers.sort((a, b) => b.feePence - a.feePence),
    months: await monthlyEarnings(db, tenant),
  };
}
