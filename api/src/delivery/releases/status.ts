import { labelOf } from '@touchline/shared/contracts/releases/release-map';
import { count, desc, sql } from 'drizzle-orm';
import { onePage, route } from '../../kernel';
import { currentRelease } from './current-release';
import { retiredApps } from './retired-apps';
import { appVersions, releaseReports as reports, releases } from './tables';

const PUBLISHED_SHOWN = 10;

export const status = route('GET /releases/status', {
  access: 'deployer',
  async handle(_, { db }) {
    const release = await currentRelease(db);
    const { app, version, publishedAt, publishedBy, source } = appVersions;
    const published = await db
      .select({ app, version, publishedAt, publishedBy, source })
      .from(appVersions)
      .orderBy(desc(publishedAt));
    const tallies = await db
      .select({
        app: reports.app,
        version: reports.version,
        loads: count(),
        errors: sql`count(*) filter (where ${reports.failed})`.mapWith(Number),
      })
      .from(reports)
      .groupBy(reports.app, reports.version);
    const talliesByLabel = new Map(tallies.map((tally) => [labelOf(tally), tally]));

    const sources = new Map(published.map((each) => [labelOf(each), each.source]));

    const apps = Object.entries(release?.apps ?? {}).map(([name, slot]) => {
      const counted = <Version extends { version: string }>(each: Version) => ({
        loads: 0,
        errors: 0,
        ...talliesByLabel.get(labelOf({ app: name, version: each.version })),
        ...sources.get(labelOf({ app: name, version: each.version })),
        ...each,
      });
      const described = {
        ...counted(slot),
        previous: slot.earlier[0] ?? null,
        canary: slot.canary ? counted(slot.canary) : null,
        published: published
          .filter((each) => each.app === name)
          .slice(0, PUBLISHED_SHOWN)
          .map(counted),
      };
      return [name, described] as const;
    });
    return {
      releaseId: release?.id ?? null,
      apps: Object.fromEntries(apps.sort(([a], [b]) => a.localeCompare(b))),
      retired: await retiredApps(db, release?.apps ?? {}),
    };
  },
});

export const history = route('GET /releases/history', {
  access: 'deployer',
  handle: async ({ input }, { db }) => ({
    totalCount: await db.$count(releases),
    list: await onePage(db.select().from(releases).orderBy(desc(releases.id)).$dynamic(), input),
  }),
});
