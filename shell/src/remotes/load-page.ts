import { call } from '@touchline/shared/api';
import { SECOND } from '@touchline/shared/contracts';
import {
  isPreviewed,
  SHELL,
  type AppOutline,
} from '@touchline/shared/contracts/releases/release-map';
import { reportBrowserError } from '../health/report-error';
import { importPage, type LoadedPage } from './import-page';
import { useReleaseMap } from './release-map';

export const OFFER_RETRY_AFTER_MS = 7 * SECOND;
const STALLED_AFTER_MS = 5 * SECOND;
const STALLED = `Its files took more than ${STALLED_AFTER_MS / SECOND} s to load.`;

/**
 * Tries the page twice. If that fails or stalls, the previous version joins the race, so a slow
 * connection still gets its page in the end.
 */
export async function loadPage(release: AppOutline, id: string): Promise<LoadedPage> {
  const wanted = importPage(release, id).catch(() => importPage(release, id));
  const stalled = new Promise<never>((_, reject) => setTimeout(reject, STALLED_AFTER_MS, STALLED));
  try {
    return await Promise.race([wanted, stalled]);
  } catch (error) {
    reportBrowserError(error, 'load', release);
    return Promise.any([wanted, fallBack(release, id)]);
  }
}

/** Loads the page from the previous compatible version. */
export async function fallBack(release: AppOutline, id: string): Promise<LoadedPage> {
  const { app, version } = release;
  const { apps, preview } = useReleaseMap.getState();
  if (isPreviewed(preview, app)) throw new Error('A preview must show its faults, not hide them.');

  const shellVersion = apps[SHELL]?.version ?? '';
  const previous = await call('GET /releases/fallback', { app, version, shellVersion });
  if (!previous) throw new Error(`${app} has no earlier version.`);
  return importPage(previous, id);
}
