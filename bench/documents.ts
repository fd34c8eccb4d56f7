import { Agent, get, type OutgoingHttpHeaders } from 'node:http';
import { RENDERING_HEADER } from '@touchline/api/delivery/document';
import { ALWAYS_DRAWN, startSite } from '../platform/testing/site-process.js';
import type { Benchmark } from './harness/benchmark';
import { ratioOf } from './harness/ratio';
import { percentile, timed } from './harness/timing';
import { DRAWN_PATHS } from './pages/pages';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 9);
const AT_ONCE = 8;
const EACH = 40;
const SEARCHES = 40;

/** What a drawn page costs the server, against the document with no page and no replies that a session gets. */
const documents: Benchmark = async (bench) => {
  const DATABASE_URL = await bench.newDatabase();
  const site = await startSite({
    env: { DATABASE_URL, LOG_LEVEL: 'error', ...ALWAYS_DRAWN },
  });
  const port = site.apiPort;
  const agent = new Agent({ keepAlive: true });
  const visitor = { 'accept-encoding': 'gzip' };
  const session = { ...visitor, cookie: `touchline_session_${port}=any` };

  const read = (path: string, headers: OutgoingHttpHeaders, expected: string[]) =>
    new Promise<void>((resolve, reject) => {
      get({ host: '127.0.0.1', port, path, headers, agent }, (reply) => {
        const outcome = String(reply.headers[RENDERING_HEADER]);
        if (reply.statusCode === 200 && expected.includes(outcome))
          reply.resume().on('end', resolve);
        else reject(new Error(`${path} gave HTTP ${reply.statusCode}, and was ${outcome}.`));
      }).on('error', reject);
    });

  async function perSecond(...request: Parameters<typeof read>) {
    const client = async () => {
      for (let sent = 0; sent < EACH; sent += 1) await read(...request);
    };
    const ms = await timed(() => Promise.all(Array.from({ length: AT_ONCE }, client)));
    return (AT_ONCE * EACH * 1000) / ms;
  }

  try {
    for (const path of DRAWN_PATHS) {
      const [drawn, empty]: [number[], number[]] = [[], []];
      for (let round = 0; round <= ROUNDS; round += 1) {
        drawn.push(await perSecond(path, visitor, ['drawn', 'cached']));
        empty.push(await perSecond(path, session, ['session']));
      }
      // The first round only warms the server up.
      const { ratio, interval } = ratioOf(drawn.slice(1), empty.slice(1));
      bench.report(`${path}: documents a second, drawn and cached`, percentile(drawn, 50), '');
      bench.report('  empty', percentile(empty, 50), '');
      bench.report('  drawn against empty', ratio, '×', { atLeast: 0.7, interval });
    }

    const times = [];
    for (let visit = 0; visit < SEARCHES; visit += 1)
      times.push(await timed(() => read(`/find-talent?visit=${visit}`, visitor, ['drawn'])));
    bench.report('A search that is not cached, median', percentile(times, 50), 'ms');
    bench.report('  95th percentile', percentile(times, 95), 'ms', { atMost: 300 });
  } finally {
    agent.destroy();
    await site.stop();
  }
};

export default documents;
