import type { Site } from '@touchline/api';
import { enquiries } from '@touchline/api/domains/bookings/tables';
import { memberships, users } from '@touchline/api/domains/identity/tables';
import { checkBooking, loadMoney } from '@touchline/api/domains/payouts';
import { only } from '@touchline/api/kernel';
import { eq, like } from 'drizzle-orm';
import { makeBooking } from '../factories/make-booking';
import { payByCard } from '../factories/pay-by-card';
import { setUpPayouts } from '../factories/set-up-payouts';
import type { DemoAccounts } from './logins';

const TAKING_CARDS = 5;

/** A few athletes near Leeds take cards. The host is left a chargeback and a restricted account. */
export async function seedPaymentProblems(site: Site, { business }: DemoAccounts): Promise<void> {
  const { app, context } = site;
  const { db, settings } = context;
  if (!settings.BOOKING_PAYMENTS) return;

  const athletes = await db
    .select({ email: users.email, tenantId: memberships.tenantId })
    .from(users)
    .innerJoin(memberships, eq(memberships.userId, users.id))
    .where(like(users.email, '%@athletes.demo.test'))
    .orderBy(users.id)
    .limit(TAKING_CARDS);
  for (const { tenantId } of athletes) await setUpPayouts(site, tenantId);
  const [disputed, restricted] = athletes;
  if (!disputed || !restricted) return;

  async function book(player: { email: string }, status: 'Booked' | 'Completed') {
    const input = {
      player,
      business: business.user,
      status,
      fee: 350,
      travel: 0,
      card: 'unpaid',
    } as const;
    const { guid } = await makeBooking(site, input);
    return only(await db.select().from(enquiries).where(eq(enquiries.guid, guid)));
  }

  const chargedBack = await book(disputed, 'Booked');
  await payByCard(site, chargedBack);
  const { chargeId } = only((await loadMoney(db, chargedBack)).movements);
  const { pathname } = new URL(`${settings.STRIPE_DASHBOARD_URL ?? ''}/payments/${chargeId}`);
  await app.inject({ method: 'POST', url: pathname });
  await checkBooking(context, chargedBack);

  const stuck = await book(restricted, 'Completed');
  await setUpPayouts(site, restricted.tenantId, 'restricted');
  await payByCard(site, stuck);
}
