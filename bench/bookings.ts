import { formatCount } from '@touchline/shared/contracts';
import { BOOKINGS_A_PLAYER, fillBookings, PLAYERS_A_CLUB } from './bookings/fill-bookings';
import type { Bench, Benchmark } from './harness/benchmark';
import { percentile, timed } from './harness/timing';

const ROUNDS = 200;

async function siteWith(bench: Bench, bookings: number) {
  const site = await bench.openSite();
  const { player, club } = await fillBookings(site, bookings);
  const calls = {
    inbox: () => site.call('GET /enquiries/list', {}, player),
    "player's statement": () => site.call('GET /earnings/statement', {}, player),
    "club's statement": () => site.call('GET /earnings/statement', {}, club),
  };

  const { totalCount } = await calls.inbox();
  const { payers } = await calls["club's statement"]();
  if (totalCount !== BOOKINGS_A_PLAYER || payers.length !== PLAYERS_A_CLUB) {
    throw new Error(
      `The inbox has ${totalCount} bookings, and the statement ${payers.length} players.`,
    );
  }
  return { bookings, calls };
}

/** The readers have the same bookings at both sizes, which take turns so that other load affects both. */
const bookings: Benchmark = async (bench) => {
  const sizes = [await siteWith(bench, 10_000), await siteWith(bench, 100_000)];

  for (const name of ['inbox', "player's statement", "club's statement"] as const) {
    const runs = sizes.map((size) => ({ ...size, samples: [] as number[] }));
    for (let round = 0; round < ROUNDS; round++) {
      for (const { calls, samples } of runs) samples.push(await timed(calls[name]));
    }
    for (const run of runs) {
      bench.report(
        `${name}, median at ${formatCount(run.bookings)} bookings`,
        percentile(run.samples, 50),
        'ms',
      );
    }
    const [small = NaN, large = NaN] = runs.map(({ samples }) => percentile(samples, 50));
    bench.report(`${name}, 100,000 against 10,000`, large / small, '×', { atMost: 2 });
  }
};

export default bookings;
