import type { MovableClock, Site } from '@touchline/api';
import * as healthTables from '@touchline/api/delivery/health/tables';
import * as releaseTables from '@touchline/api/delivery/releases/tables';
import * as serviceTables from '@touchline/api/delivery/services/tables';
import { tenants } from '@touchline/api/domains/identity/tables';
import { saveRows } from '@touchline/api/kernel';
import { notInArray } from 'drizzle-orm';
import { emptySite, tableNamesIn } from './empty-site';
import type { StandIn } from './stand-in';

const { flagTenants } = releaseTables;

/** What teams have shipped is the thing under test, so it outlasts a reset. */
const SHIPPED = tableNamesIn(healthTables, releaseTables, serviceTables);

/** Puts the site back as it started or, with `empty`, as it would have with no demo data. */
export type Reset = (options: { empty: boolean }) => Promise<void>;

/** Saves the rows, the clock and the stand-ins' records, and gives a function that puts them back. */
export async function saveState(
  site: Site,
  clock: MovableClock,
  standIns: StandIn[],
): Promise<Reset> {
  const { db } = site.context;
  async function settle() {
    for (const { catchUp } of standIns) await catchUp?.();
    await site.deliverMail();
  }

  await settle();
  const offsetMs = clock.offsetMs();
  const restoreRows = await saveRows(db, { except: SHIPPED });
  const restoreStandIns = standIns.flatMap(({ save }) => save?.() ?? []);

  return async ({ empty }) => {
    await settle();
    await db.transaction(async () => {
      await restoreRows();
      if (empty) await emptySite(db, SHIPPED);
      const remaining = db.select({ id: tenants.id }).from(tenants);
      await db.delete(flagTenants).where(notInArray(flagTenants.tenantId, remaining));
      // Before the commit, or a sweep could find the old rows with their deadlines long past.
      clock.advance(offsetMs - clock.offsetMs());
      for (const restore of restoreStandIns) restore();
    });
  };
}
