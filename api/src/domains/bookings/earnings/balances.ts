import { TenantType } from '@touchline/shared/contracts';
import type { Payee } from '@touchline/shared/contracts/bookings/statement';
import { eq, sql, type SQL } from 'drizzle-orm';
import { londonMonth, type Database } from '../../../kernel';
import type { Tenant } from '../../identity';
import { enquiries, ledger, type Enquiry, type LedgerKind } from '../tables';

/** A club earns shares, and anyone else fees: a company simply has none. */
export const payeeOf = ({ tenantAccountType }: Tenant): Payee =>
  tenantAccountType === TenantType.Club ? 'club' : 'player';

export const PAYEE_COLUMN = { player: 'playerId', club: 'clubId' } as const;

const sumOf = (...kinds: LedgerKind[]) =>
  sql<number>`coalesce(sum(${ledger.pence}) filter (where ${ledger.kind} in ${kinds}), 0)::int`;

/** A subquery that sums the ledger: one row for each settled booking among the enquiries chosen. */
export function balancesOf(db: Database, which: SQL | undefined) {
  const chosen = db.select({ id: enquiries.id }).from(enquiries).where(which);
  const completedAt = sql`min(${ledger.createdAt})`;
  // A player who is paid directly collects the club's share too, and passes it on.
  const dueToPlayer = sql<number>`(${sumOf('net', 'travel', 'vat')}
    + case when bool_or(${enquiries.isPaidByCard}) then 0 else ${sumOf('clubShare')} end)`;

  return (
    db
      .select({
        enquiryId: ledger.enquiryId,
        completedAt: sql`${completedAt}`.mapWith(ledger.createdAt).as('completed_at'),
        month: londonMonth(completedAt).as('month'),
        feePence: sumOf('net', 'clubShare', 'siteFee').as('whole_fee'),
        netPence: sumOf('net').as('net'),
        clubSharePence: sumOf('clubShare').as('club_share'),
        siteFeePence: sumOf('siteFee').as('site_fee'),
        travelPence: sumOf('travel').as('travel'),
        vatPence: sumOf('vat').as('vat'),
        dueToPlayer: dueToPlayer.as('due_to_player'),
        owedToPlayer: sql<number>`${dueToPlayer} - ${sumOf('paidToPlayer')}`.as('owed_to_player'),
        owedToClub: sql<number>`${sumOf('clubShare')} - ${sumOf('paidToClub')}`.as('owed_to_club'),
      })
      .from(ledger)
      .innerJoin(enquiries, eq(enquiries.id, ledger.enquiryId))
      // With the condition on the join, the planner would read the whole ledger for a club with a thousand bookings.
      .where(sql`${ledger.enquiryId} = any(array${chosen})`)
      .groupBy(ledger.enquiryId)
      .as('balances')
  );
}

/** What one booking earned and still owes, once it is settled. */
export async function balanceOf(db: Database, { id }: Pick<Enquiry, 'id'>) {
  const [balance] = await db.select().from(balancesOf(db, eq(enquiries.id, id)));
  return balance;
}

export type Balance = NonNullable<Awaited<ReturnType<typeof balanceOf>>>;

export const OWED_TO = { player: 'owedToPlayer', club: 'owedToClub' } as const;

/** The balances of the bookings that pay this organisation. */
export const earningsOf = (db: Database, tenant: Tenant) =>
  balancesOf(db, eq(enquiries[PAYEE_COLUMN[payeeOf(tenant)]], tenant.id));

/** What an organisation earned in each month, oldest first, and how much is still owed to it. */
export function monthlyEarnings(db: Database, tenant: Tenant) {
  const payee = payeeOf(tenant);
  const earnings = earningsOf(db, tenant);
  const earned = payee === 'club' ? earnings.clubSharePence : earnings.netPence;
  return db
    .select({
      month: earnings.month,
      feePence: sql`sum(${earnings.feePence})`.mapWith(Number),
      earnedPence: sql`sum(${earned})`.mapWith(Number),
      outstandingPence: sql`sum(${earnings[OWED_TO[payee]]})`.mapWith(Number),
    })
    .from(earnings)
    .groupBy(sql`${earnings.month}`)
    .orderBy(sql`${earnings.month}`);
}

export const totalOf = <Key extends string>(rows: Record<Key, number>[], key: Key) =>
  rows.reduce((sum, row) => sum + row[key], 0);
