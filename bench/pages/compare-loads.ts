import type { Browser } from 'playwright-core';
import type { Bench } from '../harness/benchmark';
import { ratioOf } from '../harness/ratio';
import { percentile } from '../harness/timing';
import type { Way, Ways } from './open-ways';
import type { Page } from './pages';
import { visit } from './visit.js';

const PHONE = { width: 412, height: 823 };

type Visit = Awaited<ReturnType<typeof visit>> & { way: Way };
type Figure = Exclude<keyof Visit, 'way'>;

interface Comparison {
  browser: Browser;
  ways: Ways;
  page: Page;
  rounds: number;
}

/** Prints each way's median and range, and then the ratios. */
function report(
  bench: Bench,
  title: string,
  visits: Visit[],
  figure: Figure,
  targets: Page['targets'],
) {
  const timesOf = (way: Way) =>
    visits.flatMap((each) => (each.way === way ? (each[figure] ?? []) : []));
  for (const way of new Set(targets.flatMap(([one, other]) => [one, other]))) {
    const seconds = timesOf(way).map((time) => time / 1000);
    const range = [Math.min(...seconds), Math.max(...seconds)].map((each) => each.toFixed(2));
    bench.report(`${title}, ${way} (${range.join(' to ')})`, percentile(seconds, 50), 's');
  }
  for (const [way, baseline, atMost] of targets) {
    const { ratio, interval } = ratioOf(timesOf(way), timesOf(baseline));
    bench.report(`  ${way} against ${baseline}`, ratio, '×', { atMost, interval });
  }
}

/** Loads one page each way in turn, round after round. */
export async function compareLoads(bench: Bench, { browser, ways, page, rounds }: Comparison) {
  const { name, path, content, login, press, next, targets } = page;
  const compared = [...new Set(targets.flatMap(([one, other]) => [one, other]))];
  const load = async (way: Way, more: object, options: object = {}) =>
    visit(
      browser,
      await ways.urlOf(way),
      { path, content, login, ...more },
      { viewport: PHONE, ...options },
    );

  // Starts the servers, and fills their caches.
  for (const way of compared) await ways.urlOf(way);
  for (const way of compared) await load(way, {}, { isThrottled: false });

  const visits: Visit[] = [];
  for (let round = 0; round < rounds; round += 1) {
    for (const way of round % 2 ? compared.toReversed() : compared) {
      // Keeps a drawn page in the cache, as a site's other visitors would.
      await fetch(`http://127.0.0.1:${(await ways.siteOf(way)).apiPort}${path}`).then((reply) =>
        reply.text(),
      );
      const more = {
        press: way === 'shipped' || way === 'in the browser' ? press : undefined,
        next: way === 'shipped' || way === 'single bundle' ? next : undefined,
      };
      visits.push({ way, ...(await load(way, more, { isLoadOnly: !more.next })) });
    }
  }

  report(bench, `${name}: on screen`, visits, 'load', targets);
  if (press)
    report(bench, `${name}: a click works`, visits, 'works', [['shipped', 'in the browser', 1.1]]);
  if (next)
    report(bench, `${name}: on to ${next.path}`, visits, 'move', [
      ['shipped', 'single bundle', 1.1],
    ]);

  // On a visit of its own, since a press may move things.
  const { shift = NaN, kilobytes = NaN } = await load('shipped', {});
  bench.report(`${name}: layout shift`, shift * 1000, '‰', { atMost: 20 });
  bench.report(`${name}: transferred before it is on screen`, kilobytes, 'kB');
}
