import { bookingSettings } from '@touchline/api/domains/bookings/tables';
import { tenants } from '@touchline/api/domains/identity/tables';
import { invoiceDetails, shareNotes } from '@touchline/api/domains/invoices/tables';
import { athleteProfiles } from '@touchline/api/domains/talent/tables';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Seeder } from './logins';

/** Addresses for the demo's invoices, a way to pay its club, and VAT for its former golfers. All are fictional. */
export const seedInvoicing: Seeder = async ({ db, clock }, { business, player, club }) => {
  await db.insert(invoiceDetails).values([
    { tenantId: player.tenant.id, address: '1 Example Terrace\nLeeds LS0 0AA' },
    { tenantId: business.tenant.id, address: '2 Example Street\nLeeds LS0 0BB' },
  ]);
  await db.insert(bookingSettings).values({
    tenantId: club.tenant.id,
    noticeDays: 0,
    paymentInstructions: `${club.tenant.name}\nSort code 00-00-00, account 00000001 (fictional)`,
  });

  const { tenantId, sport, career } = athleteProfiles;
  const golfers = db
    .select({ id: tenantId })
    .from(athleteProfiles)
    .where(and(eq(sport, 'golf'), eq(career, 'former'), ne(tenantId, player.tenant.id)));
  await db.update(tenants).set({ vatNumber: 'GB000000000' }).where(inArray(tenants.id, golfers));

  // This month's notes count as sent, so that the inbox holds only what a visitor has caused.
  await db
    .insert(shareNotes)
    .values({ month: inLondon(clock.now()).date.slice(0, 7) })
    .onConflictDoNothing();
};
