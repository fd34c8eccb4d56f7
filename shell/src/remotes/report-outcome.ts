import { labelOf, type AppVersion } from '@touchline/shared/contracts/releases/release-map';
import { sendReport } from '../health/send-report';

const reported = new Set<string>();

/** Tells the registry, once a tab, that a version loaded or failed. */
export function reportOutcome({ app, version }: AppVersion, { failed }: { failed: boolean }): void {
  const report = `${labelOf({ app, version })} ${String(failed)}`;
  if (reported.has(report)) return;
  reported.add(report);
  const send = () => sendReport('POST /releases/report', { app, version, failed });
  // A success can wait until React has finished with the page. A failure may be followed by a reload.
  if (failed) send();
  else setTimeout(send);
}
