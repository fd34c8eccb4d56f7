import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import type { Amounts } from '@touchline/shared/contracts/bookings/statement';
import { and, eq } from 'drizzle-orm';
import type { Context, Database } from '../../../kernel';
import type { Tenant } from '../../identity';
import { nameOf } from '../parties';
import { enquiries, paymentClaims } from '../tables';
import { referenceOf } from '../terms';
import { earningsOf, monthlyEarnings, OWED_TO, payeeOf, totalOf } from './balances';

const totalsOf = (lines: Required<Amounts>[]): Amounts => ({
  feePence: totalOf(lines, 'feePence'),
  clubSharePence: totalOf(lines, 'clubSharePence'),
  netPence: totalOf(lines, 'netPence'),
  travelPence: totalOf(lines, 'travelPence'),
  vatPence: totalOf(lines, 'vatPence') || undefined,
  siteFeePence: totalOf(lines, 'siteFeePence') || undefined,
  outstandingPence: totalOf(lines, 'outstandingPence'),
});

/** An organisation's completed bookings in one month, or in all. */
async function statementLines(db: Database, tenant: Tenant, month?: string) {
  const earnings = earningsOf(db, tenant);
  const payee = payeeOf(tenant);
  const { completedAt, feePence, netPence, clubSharePence, travelPence } = earnings;
  const { vatPence, siteFeePence, owedToClub } = earnings;
  const outstandingPence = earnings[OWED_TO[payee]];
  const payerId = payee === 'club' ? enquiries.playerId : enquiries.buyerId;
  const { id, guid, topic, status, isPaidByCard } = enquiries;

  const rows = await db
    .select({
      ...{ id, guid, topic, completedAt, payerId, payer: nameOf(payerId), owedToClub },
      ...{ feePence, netPence, clubSharePence, travelPence, outstandingPence },
      ...{ vatPence, siteFeePence, status, isPaidByCard, saidPaidAt: paymentClaims.saidAt },
    })
    .from(earnings)
    .innerJoin(enquiries, eq(enquiries.id, earnings.enquiryId))
    .leftJoin(paymentClaims, and(eq(paymentClaims.enquiryId, id), eq(paymentClaims.payee, payee)))
    .where(month ? eq(earnings.month, month) : undefined)
    .orderBy(completedAt, id);
  return rows.map((row) => ({
    ...row,
    reference: referenceOf(row.id),
    isClubPaid: row.owedToClub === 0,
    isCancelled: row.status === 'Cancelled',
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
