import { call } from '@touchline/shared/api';
import {
  isPreviewed,
  labelOf,
  RELEASE_MAP_ID,
  SHELL,
  type ReleaseMap,
} from '@touchline/shared/contracts/releases/release-map';
import { createDocumentStore, useFlags } from '@touchline/shared/shell';
import { listFiles } from './list-files';

/** The versions that this tab runs. It keeps them through later releases, unless one is withdrawn. */
export const useReleaseMap = createDocumentStore<ReleaseMap>({ apps: {}, ticket: '' });

export function readReleaseMap(): void {
  const map = JSON.parse(document.getElementById(RELEASE_MAP_ID)?.textContent ?? '') as ReleaseMap;
  if (map.apps[SHELL]) void listFiles(map.apps[SHELL]);
  if (map.flags) useFlags.setState(map.flags);
  useReleaseMap.setState(map, true);
}

/** Swaps each withdrawn remote for what is live now. Resolves true if the shell itself must go. */
export async function leaveWithdrawnVersions(): Promise<boolean> {
  const { apps, preview } = useReleaseMap.getState();
  const withdrawn = await call('GET /releases/withdrawn');
  const leaving = Object.values(apps).filter(
    (release) => withdrawn.includes(labelOf(release)) && !isPreviewed(preview, release.app),
  );
  if (leaving.some(({ app }) => app === SHELL)) return true;
  if (leaving.length === 0) return false;

  const live = await call('GET /releases/current');
  const kept = Object.values(apps).flatMap((release) =>
    leaving.includes(release) ? (live.apps[release.app] ?? []) : release,
  );
  useReleaseMap.setState({
    apps: Object.fromEntries(kept.map((release) => [release.app, release])),
    ticket: live.ticket,
  });
  return false;
}
