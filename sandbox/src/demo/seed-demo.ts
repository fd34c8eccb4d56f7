import type { Site } from '@touchline/api';
import { seedAthletes } from './athletes';
import { seedBookings } from './bookings';
import { seedCardBookings } from './card-bookings';
import { seedClubs } from './clubs';
import { seedHistory } from './history/seed-history';
import { seedLogins } from './logins';
import { seedPaymentProblems } from './payment-problems';
import { seedPayments } from './payments';
import { seedPosts } from './posts';
import { seedRequests } from './requests';

/** Fills a database with the demo, once. What has been deleted since does not come back. */
export async function seedDemo(site: Site): Promise<void> {
  const { context } = site;
  const seeded = await context.db.transaction(async (db) => {
    await db.runOnceUntimed();
    await db.executeSql('create table if not exists demo_seeded (seeded boolean primary key)');
    const mark = await db.executeSql(
      'insert into demo_seeded values (true) on conflict do nothing returning 1',
    );
    if (mark.rows.length === 0) return undefined;

    const accounts = await seedLogins(context);
    for (const seed of [
      seedAthletes,
      seedClubs,
      seedPosts,
      seedBookings,
      seedRequests,
      seedHistory,
    ])
      await seed(context, accounts);
    await db.executeSql('analyze');
    return accounts;
  });
  // Stripe, even its stand-in, is never called inside a transaction.
  if (seeded)
    for (const seed of [seedPayments, seedCardBookings, seedPaymentProblems])
      await seed(site, seeded);
}
