import { launchChromium } from '../platform/testing/browser/open-browser.js';
import type { Benchmark } from './harness/benchmark';
import { compareLoads } from './pages/compare-loads';
import { scoreWithLighthouse } from './pages/lighthouse';
import { openWays } from './pages/open-ways';
import { PAGES } from './pages/pages';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const ALL_PARTS = [...PAGES.map(({ name }) => name), 'lighthouse'];
const PARTS = process.env.BENCH_PARTS?.split(/[\s,]+/) ?? ALL_PARTS;

/** How soon a visitor on a slow phone sees a page and can use it, against the same page served other ways. */
const pages: Benchmark = async (bench) => {
  const unknown = PARTS.filter((part) => !ALL_PARTS.includes(part));
  if (unknown.length > 0)
    throw new Error(`BENCH_PARTS has ${unknown.join(', ')}. Choose from: ${ALL_PARTS.join(', ')}.`);

  const running: { stop: () => unknown }[] = [];
  try {
    const ways = openWays(bench, running);
    const browser = await launchChromium();
    running.push({ stop: () => browser.close() });

    for (const page of PAGES.filter(({ name }) => PARTS.includes(name)))
      await compareLoads(bench, { browser, ways, page, rounds: ROUNDS });
    if (PARTS.includes('lighthouse')) await scoreWithLighthouse(bench, ways);
  } finally {
    for (const server of running.reverse()) await server.stop();
  }
};

export default pages;
