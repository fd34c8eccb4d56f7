import type { Site } from '@touchline/api';
import { makeBooking } from '../factories/make-booking';
import { setUpPayouts } from '../factories/set-up-payouts';
import type { DemoAccounts } from './logins';

/** One that has been paid out, one whose money is held, and one for the demo business to pay. */
const BOOKINGS = [
  { status: 'Completed', inDays: -1, fee: 450, travel: 20, card: 'paid' },
  { status: 'Booked', inDays: 12, fee: 400, card: 'paid' },
  { status: 'Booked', inDays: 24, fee: 600, travel: 25, card: 'unpaid' },
] as const;

/**
 * The demo player sets up payouts only now, so their earlier bookings show direct payment. Their
 * club does not, so its share shows as held.
 */
export async function seedCardBookings(site: Site, { player, business }: DemoAccounts) {
  if (!site.context.settings.BOOKING_PAYMENTS) return;
  await setUpPayouts(site, player.tenant.id);
  for (const booking of BOOKINGS) {
    await makeBooking(site, { ...booking, player: player.user, business: business.user });
  }
}
