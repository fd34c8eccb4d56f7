import { TenantType } from '@touchline/shared/contracts';
import type { DashboardFigure, DashboardTask } from '@touchline/shared/contracts/dashboard/calls';
import * as paths from '@touchline/shared/contracts/paths';
import { and, eq, sql } from 'drizzle-orm';
import { only, type Caller, type Context, type Database } from '../../kernel';
import type { DashboardPart, Tenant } from '../identity';
import { settingsOf } from './availability/conflicts';
import { balancesOf, monthlyEarnings, payeeOf, totalOf } from './earnings/balances';
import { isWaitingFor } from './enquiries/waiting';
import { highlightsOf, isUpcomingFor, WAITING_ID } from './highlights';
import { enquiries } from './tables';

const PAYMENT_TASK: DashboardTask = {
  id: 'payment-instructions',
  title: 'Say how you are paid',
  description:
    'Businesses pay you directly. Your instructions show on each booking and its invoice.',
  path: paths.availability,
  action: 'Add Instructions',
  order: 25,
};

const waitingTask = (waiting: number): DashboardTask => ({
  id: WAITING_ID,
  title: "It's your turn",
  description: `${waiting === 1 ? 'An enquiry is' : `${waiting} enquiries are`} waiting for you to answer or confirm.`,
  path: `${paths.enquiries}?view=waiting`,
  action: 'Open Enquiries',
  order: 10,
});

async function moneyFigures(db: Database, tenant: Tenant): Promise<DashboardFigure[]> {
  if (tenant.tenantAccountType === TenantType.Company) {
    const spent = balancesOf(
      db,
      and(eq(enquiries.buyerId, tenant.id), eq(enquiries.status, 'Completed')),
    );
    const total = sql`coalesce(sum(${spent.feePence} + ${spent.travelPence} + ${spent.vatPence}), 0)`;
    const { value } = only(await db.select({ value: total.mapWith(Number) }).from(spent));
    return [
      { id: 'spent', label: 'Spent on completed bookings', value, format: 'pence', order: 4 },
    ];
  }
  const months = await monthlyEarnings(db, tenant);
  const money = { format: 'pence', path: paths.earnings } as const;
  const label = payeeOf(tenant) === 'club' ? 'Club share earned' : 'Net earnings';
  return [
    { ...money, id: 'earned', label, value: totalOf(months, 'earnedPence'), order: 4 },
    {
      ...money,
      id: 'outstanding',
      label: 'Outstanding',
      value: totalOf(months, 'outstandingPence'),
      order: 6,
    },
  ];
}

export async function bookingsDashboard(
  context: Context,
  { tenant }: Caller,
): Promise<DashboardPart> {
  const { db, clock } = context;
  const isPlayer = tenant.tenantAccountType === TenantType.Individual;
  const waiting = await db.$count(enquiries, isWaitingFor(tenant.id, clock.now()));
  const upcoming = await db.$count(enquiries, isUpcomingFor(tenant.id, clock.now()));
  const needsInstructions =
    isPlayer && upcoming > 0 && !(await settingsOf(db, tenant.id)).paymentInstructions;
  // A club counts its players' bookings, whose threads it cannot open.
  const path = payeeOf(tenant) === 'club' ? undefined : `${paths.enquiries}?view=booked`;

  return {
    highlights: await highlightsOf(context, tenant),
    tasks: [
      ...(waiting > 0 ? [waitingTask(waiting)] : []),
      ...(needsInstructions ? [PAYMENT_TASK] : []),
    ],
    figures: [
      {
        id: 'upcoming-bookings',
        label: 'Upcoming bookings',
        value: upcoming,
        format: 'count',
        path,
        order: 2,
      },
      ...(await moneyFigures(db, tenant)),
    ],
  };
}
