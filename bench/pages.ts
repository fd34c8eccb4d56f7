import { launchChromium } from '../platform/testing/browser/open-browser.js';
import type { Bench, Benchmark } from './harness/benchmark';
import { percentile } from './harness/timing';
import { openWays } from './pages/open-ways';
import { visit } from './pages/visit.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

// Each page's main content is an XPath, which unlike a CSS selector can name a heading's text.
const login = { path: '/login', content: '//main//h1[.="Player Login"]' };
const enquiry = { path: '/enquiry', content: '//main//textarea' };
const PAGES = [
  { path: '/', content: '//main//h1', next: login },
  { path: '/find-talent', content: '//main//a[starts-with(@href, "/athletes/")]', next: enquiry },
  login,
  { path: '/account', content: '//main//input[@name="firstName"]', login: 'player@demo.test' },
];

type Way = keyof Awaited<ReturnType<typeof openWays>>;
type Visit = Awaited<ReturnType<typeof visit>> & { way: Way };

type Figure = Exclude<keyof Visit, 'way'>;

/** The ways whose visit goes on after the load. */
const FOLLOWED: Way[] = ['shipped', 'single bundle'];

const figuresOf = (visits: Visit[], way: Way, figure: Figure) =>
  visits.flatMap((each) => (each.way === way ? (each[figure] ?? []) : []));

/** Prints each way's median and range, and gives a function that compares two of them. */
function summarise(bench: Bench, title: string, visits: Visit[], figure: Figure) {
  const timesOf = (way: Way) => figuresOf(visits, way, figure);
  for (const way of new Set(visits.map((each) => each.way))) {
    const times = timesOf(way);
    if (times.length === 0) continue;
    const range = [Math.min(...times), Math.max(...times)].map(Math.round).join(' to ');
    bench.report(`${title}, ${way} (${range})`, percentile(times, 50), 'ms');
  }
  return (way: Way, baseline: Way, atMost: number) => {
    const ratio = percentile(timesOf(way), 50) / percentile(timesOf(baseline), 50);
    bench.report(`  ${way} against ${baseline}`, ratio, '×', { atMost });
  };
}

function report(bench: Bench, page: (typeof PAGES)[number], visits: Visit[]): void {
  const compareLoads = summarise(bench, page.path, visits, 'load');
  compareLoads('shipped', 'single bundle', 1.2);
  compareLoads('shipped', 'default federation', 0.75);
  compareLoads('50 remotes', 'shipped', 1.05);

  const shifts = figuresOf(visits, 'shipped', 'shift');
  bench.report('  worst layout shift, shipped', Math.max(...shifts) * 1000, '‰', { atMost: 20 });
  for (const way of FOLLOWED) {
    const medianOf = (figure: Figure) => percentile(figuresOf(visits, way, figure), 50);
    bench.report(`  transferred by then, ${way}`, medianOf('kilobytes'), 'kB');
    bench.report(`  last script arrived, ${way}`, medianOf('lastScript'), 'ms');
  }

  if (!('next' in page) || !page.next) return;
  const compareMoves = summarise(bench, `on to ${page.next.path}`, visits, 'move');
  compareMoves('shipped', 'single bundle', 1.1);
}

/** What federation costs a visitor on a slow phone, against the same pages built two other ways. */
const pages: Benchmark = async (bench) => {
  const running: { stop: () => unknown }[] = [];
  try {
    const ways = Object.entries(await openWays(bench, running)) as [Way, string][];
    const browser = await launchChromium();
    running.push({ stop: () => browser.close() });

    for (const page of PAGES) {
      // Fills nginx's cache and warms the servers.
      for (const [, url] of ways) await visit(browser, url, page, { isThrottled: false });

      const visits: Visit[] = [];
      for (let round = 0; round < ROUNDS; round += 1) {
        for (const [way, url] of round % 2 ? ways.toReversed() : ways) {
          const options = { isLoadOnly: !FOLLOWED.includes(way) };
          visits.push({ way, ...(await visit(browser, url, page, options)) });
        }
      }
      report(bench, page, visits);
    }
  } finally {
    for (const server of running.reverse()) await server.stop();
  }
};

export default pages;
