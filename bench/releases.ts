import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../platform/testing/browser/open-browser.js';
import { scratchCheckout } from '../platform/testing/scratch-checkout.js';
import { startSite } from '../platform/testing/site-process.js';
import type { Benchmark } from './harness/benchmark';
import { timed } from './harness/timing';

const APP = 'mfe-auth';
const PAGE = `${APP}/src/login/login-page.tsx`;

/** How quickly a change, and its undoing, reach a visitor. */
const releases: Benchmark = async (bench) => {
  const checkout = scratchCheckout();
  const site = await startSite({ cwd: checkout.root, env: { DEMO_DATA: 'false' } });
  const browser = await launchChromium();
  const touchline = async (...args: string[]) =>
    String(await checkout.touchline(site.env, ...args));
  const documentHas = async (version: string) =>
    (await (await fetch(`${site.url}/login`)).text()).includes(version);

  /** From the start of the command until a document shows its effect. */
  const untilServed = (args: string[], version: string, isServed: boolean) =>
    timed(async () => {
      await touchline(...args);
      if ((await documentHas(version)) !== isServed)
        throw new Error('The next document was stale.');
    });

  try {
    rmSync(join(checkout.root, '.build'), { recursive: true });
    const everything = await timed(() => touchline('build'));

    let version = '';
    checkout.edit(PAGE, (text: string) => text.replace('Player Login', 'Edited Login'));
    const publish = await timed(async () => (version = await touchline('publish', APP)));
    const release = await untilServed(['release', APP, version], version, true);

    const page = await browser.newPage();
    let failedAt: number | undefined;
    await page.route(`**/${version}/**`, (route) => {
      failedAt ??= performance.now();
      return route.abort();
    });
    await page.goto(`${site.url}/login`, { waitUntil: 'commit' });
    await page.getByRole('heading', { name: 'Player Login' }).waitFor();
    const fallback = performance.now() - (failedAt ?? NaN);
    const rollback = await untilServed(['rollback', APP], version, false);

    bench.report('Release command to the next page load', release, 'ms', { atMost: 1000 });
    bench.report('Rollback command to the next page load', rollback, 'ms', { atMost: 1000 });
    bench.report('First failed file to the previous version on screen', fallback, 'ms', {
      atMost: 2000,
    });
    bench.report('Building every app', everything / 1000, 's');
    bench.report('One remote, from edit to live', (publish + release) / 1000, 's');
    bench.report('The same, against building every app', (publish + release) / everything, '×', {
      atMost: 0.333,
    });
    bench.report(
      'A restart with nothing changed',
      (await timed(() => site.restart('SIGTERM'))) / 1000,
      's',
      { atMost: 10 },
    );
  } finally {
    await Promise.all([browser.close(), site.stop()]);
    checkout.remove();
  }
};

export default releases;
