import type { Part } from '@touchline/shared/contracts/rendering/page-data';
import { importedPage, type LoadedPage } from '../remotes/import-page';
import { loadPage, OFFER_RETRY_AFTER_MS } from '../remotes/load-page';
import { keyOf } from '../remotes/parts';
import { useReleaseMap } from '../remotes/release-map';
import { WAIT_FOR_SLOWEST_MS } from '../slots/fills';

const orAfter = <Value>(ms: number, loading: Promise<Value>) =>
  Promise.race([
    loading.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, ms)),
  ]);

/** Loads the code of a drawn page and its fills. A slow fill is not waited for much longer than its page. */
export async function loadParts(drawn: Part[]) {
  const { apps } = useReleaseMap.getState();
  const parts = drawn.flatMap(({ app, id }) => {
    const release = apps[app];
    return release
      ? { release, id, loading: orAfter(OFFER_RETRY_AFTER_MS, loadPage(release, id)) }
      : [];
  });

  /** What the page must show in place of its own version. */
  const standIns = new Map<string, LoadedPage | 'unavailable'>();
  for (const { release, id, loading } of parts) {
    if (!release.routes.some(({ path }) => path === id)) continue;
    const page = await loading;
    if (page?.release !== release) standIns.set(keyOf(release, id), page ?? 'unavailable');
  }
  await orAfter(WAIT_FOR_SLOWEST_MS, Promise.all(parts.map(({ loading }) => loading)));

  return { standIns, areAllLoaded: parts.every(({ release, id }) => importedPage(release, id)) };
}
