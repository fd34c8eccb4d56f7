import { labelOf, type AppVersion } from '@touchline/shared/contracts/releases/release-map';
import type { SourceCommit } from '@touchline/shared/contracts/releases/source-commit';
import { and, eq, or, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { only, Refusal, type Database } from '../../kernel';
import type { Build } from './gate/budgets';
import { appVersions } from './tables';

export interface Published extends Build {
  folder: string;
  hasServerBundle: boolean;
  lastServedAt: Date;
  source: SourceCommit | null;
}

/** By folder, whose content never changes, so no process can hold a stale one. */
const builds = new LRUCache<string, Build>({ max: 500 });

export const isOneOf = (versions: AppVersion[]) =>
  or(
    sql`false`,
    ...versions.map(({ app, version }) =>
      and(eq(appVersions.app, app), eq(appVersions.version, version)),
    ),
  );

/** Those of the versions that are published, in the order asked for. */
export async function findPublished(db: Database, versions: AppVersion[]): Promise<Published[]> {
  const { app, version, folder, hasServerBundle, lastServedAt, source, manifest, sizes } =
    appVersions;
  const rows = await db
    .select({ app, version, folder, hasServerBundle, lastServedAt, source })
    .from(appVersions)
    .where(isOneOf(versions));

  const found: Published[] = [];
  for (const row of versions.flatMap((wanted) =>
    rows.filter((each) => labelOf(each) === labelOf(wanted)),
  )) {
    const build =
      builds.get(row.folder) ??
      only(
        await db
          .select({ manifest, sizes })
          .from(appVersions)
          .where(isOneOf([row])),
      );
    builds.set(row.folder, build);
    found.push({
      ...build,
      folder: row.folder,
      hasServerBundle: row.hasServerBundle,
      lastServedAt: row.lastServedAt,
      source: row.source,
    });
  }
  return found;
}

export async function requirePublished(db: Database, versions: AppVersion[]): Promise<Published[]> {
  const found = await findPublished(db, versions);
  const labels = found.map(({ manifest }) => labelOf(manifest));
  const missing = versions.filter((each) => !labels.includes(labelOf(each)));
  if (missing.length === 0) return found;
  throw new Refusal(
    'not-found',
    ...missing.map(
      (each) => `${labelOf(each)} is not published. Run touchline publish ${each.app}.`,
    ),
  );
}
