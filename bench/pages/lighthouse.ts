import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chromiumPath } from '../../platform/testing/browser/open-browser.js';
import type { Bench } from '../harness/benchmark';
import { percentile } from '../harness/timing';
import type { Ways } from './open-ways';
import { DRAWN_PATHS } from './pages';

/** Fetched by npx when it is first needed, so that no other command installs it. */
const LIGHTHOUSE = 'lighthouse@12.8.2';
const RUNS = Number(process.env.LIGHTHOUSE_RUNS ?? 2);
const CHROMIUM_FLAGS =
  '--headless --no-sandbox --disable-gpu --disable-background-networking --ignore-certificate-errors';

interface Result {
  categories: { performance: { score: number } };
  audits: Record<string, { numericValue: number } | undefined>;
}

async function audit(url: string): Promise<Result> {
  const flags = [
    '--only-categories=performance',
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
  ];
  const { stdout } = await promisify(execFile)(
    'npx',
    ['--yes', LIGHTHOUSE, url, ...flags, `--chrome-flags=${CHROMIUM_FLAGS}`],
    { env: { ...process.env, CHROME_PATH: chromiumPath() }, maxBuffer: Infinity },
  );
  return JSON.parse(stdout) as Result;
}

/** Chromium sometimes starts its trace too late, and Lighthouse then asks to be run again. */
function auditUntilTraced(url: string, tries = 4): Promise<Result> {
  return audit(url).catch((error: unknown) => {
    const { stderr } = error as { stderr: string };
    if (tries > 1 && stderr.includes('NO_NAVSTART')) return auditUntilTraced(url, tries - 1);
    throw new Error(`Lighthouse failed on ${url}. ${stderr}`);
  });
}

const scoresOf = (results: Result[]) =>
  results.map(({ categories }) => categories.performance.score * 100);

/**
 * Lighthouse's mobile performance score. Its interval is the range of the runs. The page with no
 * script takes turns with it, to show the most that this machine can score.
 */
export async function scoreWithLighthouse(bench: Bench, ways: Ways): Promise<void> {
  const [shipped, noScript] = [await ways.urlOf('shipped'), await ways.urlOf('no script')];
  for (const path of DRAWN_PATHS) {
    const results: Result[] = [];
    const limits: Result[] = [];
    for (let run = 0; run < RUNS; run += 1) {
      results.push(await auditUntilTraced(shipped + path));
      limits.push(await auditUntilTraced(noScript + path));
    }

    const scores = scoresOf(results);
    bench.report(`${path}: Lighthouse`, percentile(scores, 50), '', {
      atLeast: 95,
      interval: [Math.min(...scores), Math.max(...scores)],
    });
    bench.report('  with no script', percentile(scoresOf(limits), 50), '');
    for (const name of ['largest-contentful-paint', 'total-blocking-time']) {
      const times = results.map(({ audits }) => audits[name]?.numericValue ?? NaN);
      bench.report(`  ${name.replaceAll('-', ' ')}`, percentile(times, 50), 'ms');
    }
  }
}
