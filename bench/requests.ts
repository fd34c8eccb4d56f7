import { TenantType } from '@touchline/shared/contracts';
import { REQUESTS_PAGE_SIZE } from '@touchline/shared/contracts/requests/request-rules';
import type { Bench, Benchmark } from './harness/benchmark';
import { compareSizes } from './harness/compare-sizes';
import { signUp } from './harness/sign-up';
import { measureFanOut } from './requests/fan-out';
import { fillRequests } from './requests/fill-requests';

async function callsWith(bench: Bench, requests: number) {
  const site = await bench.openSite();
  const buyer = await signUp(site, 'buyer', TenantType.Company);
  const host = await signUp(site, 'host', TenantType.Company, { isHost: true });
  const [topicId = 0] = await fillRequests(site, requests, buyer.id);

  async function opportunitiesIn(town: string, travelMiles: number, expected: number) {
    const { token } = await signUp(site, town.toLowerCase(), TenantType.Individual, {
      handle: `from_${town}`,
    });
    const rates = [{ topicId, hourly: 100 }];
    const profile = { sport: 'football', career: 'former', town, travelMiles, rates } as const;
    await site.call('POST /talent/saveProfile', profile, token);

    const read = () => site.call('GET /opportunities/list', {}, token);
    const { length } = (await read()).list;
    if (length !== expected) throw new Error(`The player in ${town} sees ${length} requests.`);
    return read;
  }

  return {
    'opportunities, 50 miles from Leeds': await opportunitiesIn('Leeds', 50, REQUESTS_PAGE_SIZE),
    'opportunities, one town': await opportunitiesIn('Plymouth', 10, REQUESTS_PAGE_SIZE),
    'opportunities, none near': await opportunitiesIn('Inverness', 10, 0),
    "a buyer's requests": () => site.call('GET /requests/list', {}, buyer.token),
    "the host's unanswered": () => site.call('GET /hostRequests/list', {}, host.token),
  };
}

const requests: Benchmark = async (bench) => {
  await compareSizes(bench, (size) => callsWith(bench, size));
  await measureFanOut(bench);
};

export default requests;
