import type { Manifest } from '@touchline/shared/contracts/releases/manifest';
import type { LiveSet } from '@touchline/shared/contracts/releases/release';
import { SHELL, type AppVersion } from '@touchline/shared/contracts/releases/release-map';
import { route, type Database } from '../../kernel';
import { currentRelease } from './current-release';
import { incompatibilities } from './gate/compatibility';
import { fallbacksOf } from './live-set';
import { findPublished } from './published';

async function manifestsOf(db: Database, versions: AppVersion[]): Promise<Manifest[]> {
  return (await findPublished(db, versions)).map(({ manifest }) => manifest);
}

const canRun = (remote: Manifest, shell: Manifest) => incompatibilities(remote, shell).length === 0;

/** The newest earlier shell that can run all of these apps. If none can, the previous shell, which runs some. */
export async function fallbackShell(
  db: Database,
  live: LiveSet,
  version: string,
  apps: Manifest[],
) {
  const shells = await findPublished(db, fallbacksOf(live, { app: SHELL, version }));
  const remotes = apps.filter(({ app }) => app !== SHELL);
  return (
    shells.find(({ manifest }) => remotes.every((remote) => canRun(remote, manifest))) ?? shells[0]
  );
}

export const fallback = route('GET /releases/fallback', {
  access: 'public',
  async handle({ input: { shellVersion, ...failed } }, { db }) {
    const [shell] = await manifestsOf(db, [{ app: SHELL, version: shellVersion }]);
    const candidates = await manifestsOf(
      db,
      fallbacksOf((await currentRelease(db))?.apps ?? {}, failed),
    );
    return candidates.find((remote) => shell && canRun(remote, shell)) ?? null;
  },
});
