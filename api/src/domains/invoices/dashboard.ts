import { TenantType } from '@touchline/shared/contracts';
import type { DashboardTask } from '@touchline/shared/contracts/dashboard/calls';
import * as paths from '@touchline/shared/contracts/paths';
import { and, eq, inArray, not } from 'drizzle-orm';
import type { Caller, Context } from '../../kernel';
import { paymentDetailsOf } from '../bookings';
import { enquiries } from '../bookings/tables';
import type { DashboardPart } from '../identity';

const CLUB_PAYMENT_TASK: DashboardTask = {
  id: 'club-payment-details',
  title: 'Say how your players can pay you',
  description:
    'A player who is paid directly passes on your share, and needs your details to do it.',
  path: paths.earnings,
  action: 'Add Payment Details',
  order: 25,
};

export async function invoicesDashboard(
  { db }: Context,
  { tenant }: Caller,
): Promise<DashboardPart> {
  if (tenant.tenantAccountType !== TenantType.Club || (await paymentDetailsOf(db, tenant.id))) {
    return {};
  }
  const [direct] = await db
    .select({ id: enquiries.id })
    .from(enquiries)
    .where(
      and(
        eq(enquiries.clubId, tenant.id),
        not(enquiries.isPaidByCard),
        inArray(enquiries.status, ['Booked', 'Completed']),
      ),
    )
    .limit(1);
  return direct ? { tasks: [CLUB_PAYMENT_TASK] } : {};
}
