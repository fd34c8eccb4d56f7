import { loadOptions, type Options } from '@touchline/api/domains/catalogue';
import { formatCount, TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { setTimeout as wait } from 'node:timers/promises';
import { inventAthlete } from '../sandbox/src/demo/invent-athlete';
import type { Bench, Benchmark } from './harness/benchmark';
import { signUp } from './harness/sign-up';
import { percentile, timed } from './harness/timing';
import { fillAthletes, fillSquad } from './search/fill-athletes';
import { startSite } from './search/start-site.js';
import { searchesByKind, variedSearches, type Search } from './search/workload';

const ATHLETES = 100_000;
const SQUAD = 2000;
const AT_ONCE = 20;
const SEARCHES = { warmingUp: 50, alone: 300, together: 1500 };
const PROFILES_WARMING_UP = 20;
const BYSTANDER_PAUSE_MS = 100;

type Site = Awaited<ReturnType<typeof startSite>>;

/** Takes searches from the list until it is empty, so that several visitors can share one. */
async function workThrough(site: Site, searches: Search[]) {
  const times = [];
  for (let search; (search = searches.pop());) {
    times.push(await timed(() => site.call('GET /talent/search', search)));
  }
  return times;
}

/** Opens one profile after another: the document, and then the calls that the page makes. */
async function standBy(site: Site, options: Options, isOver: () => boolean) {
  const times = [];
  let drawn = 0;
  while (!isOver()) {
    const { handle } = inventAthlete(times.length + 1, options);
    const openProfile = async () => {
      if ((await site.get(paths.athlete(handle))) === 'drawn') drawn += 1;
      await Promise.all([
        site.call('GET /configuration'),
        site.call('GET /talent/athlete', { handle }),
      ]);
    };
    times.push(await timed(openProfile));
    await wait(BYSTANDER_PAUSE_MS);
  }
  return { times, percentDrawn: (100 * drawn) / times.length };
}

async function searchTogether(bench: Bench, site: Site, options: Options) {
  const searches = variedSearches('together', SEARCHES.together, options);
  const start = performance.now();
  const [bystander, ...visitors] = await Promise.all([
    standBy(site, options, () => searches.length === 0),
    ...Array.from({ length: AT_ONCE }, () => workThrough(site, searches)),
  ]);
  const seconds = (performance.now() - start) / 1000;

  bench.report(`${AT_ONCE} at once, searches a second`, SEARCHES.together / seconds, '', {
    atLeast: 50,
  });
  bench.report('  p95 of a search', percentile(visitors.flat(), 95), 'ms');
  bench.report("  p95 of a bystander's page", percentile(bystander.times, 95), 'ms', {
    atMost: 250,
  });
  // A page that is not drawn comes sooner, and would flatter that figure.
  bench.report('  of which were drawn', bystander.percentDrawn, '%', { atLeast: 95 });
}

async function searchAlone(bench: Bench, site: Site, options: Options) {
  const times = await workThrough(site, variedSearches('alone', SEARCHES.alone, options));
  bench.report('One at a time, median', percentile(times, 50), 'ms');
  bench.report('One at a time, p95', percentile(times, 95), 'ms', { atMost: 75 });
  for (const [kind, searches] of searchesByKind(options)) {
    bench.report(`  ${kind}, p95`, percentile(await workThrough(site, searches), 95), 'ms');
  }
}

/** The other pages whose cost could grow with the number of athletes. */
async function readLargePages(bench: Bench, site: Site, guid: string) {
  async function report(label: string, read: () => Promise<unknown>, atMost: number) {
    const times = [];
    while (times.length < 9) times.push(await timed(read));
    bench.report(`${label}, median`, percentile(times, 50), 'ms', { atMost });
  }
  await report(
    `The page of a club with ${formatCount(SQUAD)} players`,
    () => site.call('GET /talent/club', { guid, page: 1 }),
    150,
  );
  await report('A full file of the sitemap', () => site.get('/sitemap.xml?part=0'), 250);
}

const search: Benchmark = async (bench) => {
  const DATABASE_URL = await bench.newDatabase();
  const filler = await bench.openSite({ DATABASE_URL });
  const options = await loadOptions(filler.context.db);
  await fillAthletes(filler.context, ATHLETES);
  const club = await signUp(filler, 'club', TenantType.Club);
  const guid = await fillSquad(filler.context, club.id, SQUAD);

  const site = await startSite(DATABASE_URL);
  const firstSearch = await timed(async () => {
    const { totalCount } = (await site.call('GET /talent/search')) as { totalCount: number };
    if (totalCount !== ATHLETES) throw new Error(`Only ${totalCount} athletes are listed.`);
  });
  await workThrough(site, variedSearches('warming up', SEARCHES.warmingUp, options));
  // From the far end, so that none of the bystander's pages is in the cache.
  for (let nth = 0; nth < PROFILES_WARMING_UP; nth++)
    await site.get(paths.athlete(inventAthlete(ATHLETES - nth, options).handle));

  await searchTogether(bench, site, options);
  await searchAlone(bench, site, options);
  bench.report('The first search after a start', firstSearch, 'ms');
  bench.report('Resident memory', await site.megabytes(), 'MB');
  await readLargePages(bench, site, guid);
  await site.stop();
};

export default search;
