import { loadOptions } from '@touchline/api/domains/catalogue';
import { TenantType } from '@touchline/shared/contracts';
import { addDays, inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { randomUUID } from 'node:crypto';
import type { Bench } from '../harness/benchmark';
import { signUp } from '../harness/sign-up';
import { percentile, timed } from '../harness/timing';
import { fillAthletes } from '../search/fill-athletes';

const PLAYERS = 5000;
const MOST_SWEEPS = 10;

/** One request that fits 5,000 players: what its sender waits, and what someone who wants a code does. */
export async function measureFanOut(bench: Bench) {
  const site = await bench.openSite({ REQUEST_LIMIT_PER_ACCOUNT: '100', MAX_OPEN_REQUESTS: '100' });
  const { db, clock } = site.context;
  const buyer = await signUp(site, 'buyer', TenantType.Company);
  const topicId = (await loadOptions(db)).topics.find(({ isRemote }) => isRemote)?.id ?? 0;

  async function medianReply() {
    const samples = [];
    for (let round = 0; round < 9; round++) {
      const key = randomUUID();
      const firstDay = addDays(inLondon(clock.now()).date, 30);
      const form = {
        key,
        audience: 'open',
        topicId,
        place: 'Online',
        firstDay,
        brief: key,
      } as const;
      samples.push(await timed(() => site.call('POST /requests/send', form, buyer.token)));
    }
    return percentile(samples, 50);
  }
  const count = async (rows: string) =>
    ((await db.executeSql(`select count(*)::int from ${rows}`)).rows[0] as { count: number }).count;
  const digests = () => count(`mail_deliveries where template_id = 'request-digest'`);

  // The first calls are slow, which would flatter the comparison.
  await medianReply();
  const toNobody = await medianReply();
  await fillAthletes(site.context, PLAYERS);
  await db.executeSql(`update talent_listings set topic_ids = '{${topicId}}'`);
  const toEveryone = await medianReply();
  bench.report('sending a request that fits nobody', toNobody, 'ms');
  bench.report('sending one that fits 5,000 players', toEveryone, 'ms', {
    atMost: Math.ceil(2 * toNobody),
  });

  const askForCode = () =>
    site.call('POST /auth/verifyAccount', { email: `${randomUUID()}@bench.test`, forSignup: true });
  const waits = [];
  let sweepMs = 0;
  for (let sweeps = 0; sweeps < MOST_SWEEPS && (await digests()) < PLAYERS; sweeps++) {
    const sweep = timed(site.sweep);
    for (let round = 0; round < 5; round++) waits.push(await timed(askForCode));
    sweepMs += await sweep;
  }
  bench.report('digests queued', await digests(), '', { atLeast: PLAYERS });
  bench.report('sweeping, for all of them', sweepMs / 1000, 's');
  bench.report('asking for a code meanwhile, slowest', percentile(waits, 100), 'ms', {
    atMost: 1000,
  });

  const ahead = await count(`pgboss.job join mail_deliveries on job_id = job.id
    where template_id = 'request-digest' and priority > (select min(priority)
      from pgboss.job join mail_deliveries on job_id = job.id where recipient like '%-%@bench.test')`);
  bench.report('digests ahead of any code in the queue', ahead, '', { atMost: 0 });
}
