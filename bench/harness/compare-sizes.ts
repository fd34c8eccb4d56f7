import { formatCount } from '@touchline/shared/contracts';
import type { Bench } from './benchmark';
import { percentile, timed } from './timing';

const ROUNDS = 200;
const [SMALL, LARGE] = [10_000, 100_000];

type Calls = Record<string, () => Promise<unknown>>;

/** Holds each call to twice its cost at a tenth of the size. The sizes take turns, so that other load affects both. */
export async function compareSizes(bench: Bench, callsWith: (size: number) => Promise<Calls>) {
  const [small, large] = [await callsWith(SMALL), await callsWith(LARGE)];

  for (const [name, callSmall] of Object.entries(small)) {
    const callLarge = large[name];
    if (!callLarge) throw new Error(`${name} is missing at the larger size.`);
    const samples = { small: [] as number[], large: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      samples.small.push(await timed(callSmall));
      samples.large.push(await timed(callLarge));
    }
    const [before, after] = [percentile(samples.small, 50), percentile(samples.large, 50)];
    bench.report(`${name}, median at ${formatCount(SMALL)}`, before, 'ms');
    bench.report(`${name}, median at ${formatCount(LARGE)}`, after, 'ms');
    bench.report(`${name}, 100,000 against 10,000`, after / before, '×', { atMost: 2 });
  }
}
