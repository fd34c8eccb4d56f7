import { BOOKINGS_A_PLAYER, fillBookings, PLAYERS_A_CLUB } from './bookings/fill-bookings';
import type { Bench, Benchmark } from './harness/benchmark';
import { compareSizes } from './harness/compare-sizes';

async function callsWith(bench: Bench, bookings: number) {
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
  return calls;
}

/** The readers have the same bookings at both sizes. */
const bookings: Benchmark = (bench) => compareSizes(bench, (size) => callsWith(bench, size));

export default bookings;
