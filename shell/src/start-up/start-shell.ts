// First, since it sets the order of the cascade layers.
import '../styles/global.css';
import { announceHistoryMoves, restoreSession } from '@touchline/shared/shell';
import { allowTranslation } from '../allow-translation';
import { watchForErrors } from '../health/report-error';
import { readReleaseMap } from '../remotes/release-map';
import { mount } from './mount';
import { nextTask } from './yield';

const MEASURE_AFTER_MS = 2000;

// Otherwise zod, in any remote, probes for eval and is reported by the content security policy.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// Loads both fonts while the network is idle. Loaded on first use, they would shift the layout.
document.fonts.load('700 1em "Barlow Condensed", Inter').catch(() => undefined);

allowTranslation(document.body);
announceHistoryMoves();
readReleaseMap();
watchForErrors();
restoreSession();
nextTask().then(mount).catch(reportError);

// The browser keeps its timings until they are asked for, so this need not compete with the page.
function measureLater() {
  setTimeout(() => {
    import(/* webpackChunkName: "vitals" */ '../health/measure-vitals').then(
      ({ measureVitals }) => measureVitals(),
      () => undefined,
    );
  }, MEASURE_AFTER_MS);
}
// A drawn page may have loaded before its scripts were added.
if (document.readyState === 'complete') measureLater();
else addEventListener('load', measureLater);
