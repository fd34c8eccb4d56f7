import { labelOf, type AppVersion } from '@touchline/shared/contracts/releases/release-map';
import { readReply, send } from '@touchline/shared/shell';
import { useReleaseMap } from './release-map';

const reported = new Set<string>();

/** Tells the registry, once a tab and without the session's token, that a version loaded or failed. */
export function reportOutcome({ app, version }: AppVersion, { failed }: { failed: boolean }): void {
  const { ticket, preview } = useReleaseMap.getState();
  const report = `${labelOf({ app, version })} ${String(failed)}`;
  if (preview || !ticket || reported.has(report)) return;
  reported.add(report);
  send('POST /releases/report', { app, version, ticket, failed })
    .then(readReply)
    .catch(() => undefined);
}
