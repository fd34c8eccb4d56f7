import { formatEventDay, formatPence, TenantType } from '@touchline/shared/contracts';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import type { DashboardHighlight } from '@touchline/shared/contracts/dashboard/calls';
import * as paths from '@touchline/shared/contracts/paths';
import { countOf, formatPrice } from '@touchline/shared/contracts/talent/describe-figures';
import { and, asc, eq, gt, or, type SQL } from 'drizzle-orm';
import type { Context, Database } from '../../kernel';
import type { Tenant } from '../identity';
import { balancesOf, earningsOf, OWED_TO, payeeOf, totalOf } from './earnings/balances';
import { isWaitingFor } from './enquiries/waiting';
import { isPartyTo, nameOf } from './parties';
import { enquiries } from './tables';

export const WAITING_ID = 'enquiries-waiting';

/** A condition on `enquiries`: it is booked and still to come, for this organisation or its squad. */
export const isUpcomingFor = (tenantId: number, now: Date) =>
  and(
    or(isPartyTo(tenantId), eq(enquiries.clubId, tenantId)),
    eq(enquiries.status, 'Booked'),
    gt(enquiries.endsAt, now),
  );

async function firstOf(db: Database, tenant: Tenant, where: SQL | undefined, order: SQL) {
  const [row] = await db
    .select({
      enquiry: enquiries,
      buyer: nameOf(enquiries.buyerId),
      player: nameOf(enquiries.playerId),
    })
    .from(enquiries)
    .where(where)
    .orderBy(order, enquiries.id)
    .limit(1);
  return (
    row && { ...row.enquiry, other: row.enquiry.playerId === tenant.id ? row.buyer : row.player }
  );
}

/** The one that runs out first. */
async function waitingOffer({ db, clock }: Context, tenant: Tenant) {
  const isWaiting = isWaitingFor(tenant.id, clock.now());
  const first = await firstOf(db, tenant, isWaiting, asc(enquiries.dueAt));
  if (!first) return undefined;

  const { feePence, startsAt } = first.proposal ?? first;
  const more = (await db.$count(enquiries, isWaiting)) - 1;
  const asked = first.proposal ? 'A change waits for you' : 'An offer waits for you';
  return {
    id: WAITING_ID,
    label: first.turn ? asked : 'Did it take place?',
    headline: `${formatPrice(feePence, first)}, ${first.other}`,
    description: `${first.topic}, ${formatEventDay(startsAt)}.${more > 0 ? ` ${more} more in Enquiries.` : ''}`,
    path: paths.enquiry(first.guid),
    action: first.turn ? 'Answer' : 'Confirm',
  };
}

async function moneyOwed({ db }: Context, tenant: Tenant) {
  const isBuyer = tenant.tenantAccountType === TenantType.Company;
  const isPaidDirectly = and(eq(enquiries.buyerId, tenant.id), eq(enquiries.isPaidByCard, false));
  const balances = isBuyer ? balancesOf(db, isPaidDirectly) : earningsOf(db, tenant);
  const owed = balances[OWED_TO[payeeOf(tenant)]];
  const debts = await db
    .select({ pence: owed, guid: enquiries.guid })
    .from(balances)
    .innerJoin(enquiries, eq(enquiries.id, balances.enquiryId))
    .where(gt(owed, 0))
    .orderBy(enquiries.id);
  if (!debts[0]) return undefined;

  return {
    id: 'money-owed',
    headline: formatPence(totalOf(debts, 'pence')),
    description: `For ${countOf(debts.length, 'booking')}.`,
    ...(isBuyer
      ? { label: 'You owe', path: paths.enquiry(debts[0].guid), action: 'See How to Pay' }
      : { label: 'Owed to you', path: paths.earnings, action: 'Open Earnings' }),
  };
}

async function nextJob({ db, clock }: Context, tenant: Tenant) {
  const next = await firstOf(
    db,
    tenant,
    isUpcomingFor(tenant.id, clock.now()),
    asc(enquiries.startsAt),
  );
  if (!next) return undefined;

  // A club is told when its player is booked, but not where or by whom.
  const isParty = tenant.id === next.buyerId || tenant.id === next.playerId;
  return {
    id: 'next-job',
    label: tenant.id === next.playerId ? 'Next job' : 'Next booking',
    headline: `${formatEventDay(next.startsAt)}, ${inLondon(next.startsAt).time}`,
    description: `${next.topic}, with ${next.other}.${isParty ? ` ${next.venue ?? next.place}.` : ''}`,
    ...(isParty
      ? { path: paths.enquiry(next.guid), action: 'Open Booking' }
      : { path: paths.squad, action: 'Open Squad' }),
  };
}

/** What a dashboard leads with: the offer that waits, the money owed and the next job. */
export async function highlightsOf(
  context: Context,
  tenant: Tenant,
): Promise<DashboardHighlight[]> {
  const found = await Promise.all(
    [waitingOffer, moneyOwed, nextJob].map((find) => find(context, tenant)),
  );
  return found.filter((highlight) => highlight !== undefined);
}
