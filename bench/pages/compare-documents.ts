import { Agent, get } from 'node:http';
import type { Bench } from '../harness/benchmark';
import { ratioOf } from '../harness/ratio';
import { percentile, timed } from '../harness/timing';
import type { Ways } from './open-ways';
import { DRAWN_PATHS } from './pages';

const AT_ONCE = 8;
const EACH = 25;

/** Straight from the API, over a few connections that stay open. Only a drawn document has a `main`. */
async function documentsPerSecond(port: number, path: string, isDrawn?: boolean): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const read = () =>
    new Promise<void>((resolve, reject) => {
      get({ host: '127.0.0.1', port, path, agent }, (reply) => {
        const chunks: Buffer[] = [];
        reply.on('data', (chunk: Buffer) => chunks.push(chunk));
        reply.on('end', () => {
          const hasPage = Buffer.concat(chunks).includes('<main id="main"');
          if (reply.statusCode === 200 && hasPage === (isDrawn ?? hasPage)) resolve();
          else
            reject(
              new Error(`${path} gave HTTP ${reply.statusCode}, ${hasPage ? '' : 'not '}drawn.`),
            );
        });
      }).on('error', reject);
    });
  const client = async () => {
    for (let sent = 0; sent < EACH; sent += 1) await read();
  };
  const ms = await timed(() => Promise.all(Array.from({ length: AT_ONCE }, client)));
  agent.destroy();
  return (AT_ONCE * EACH * 1000) / ms;
}

/** What a cached drawing costs the server, against a document with no page in it. */
export async function compareDocuments(bench: Bench, ways: Ways, rounds: number): Promise<void> {
  const drawn = (await ways.siteOf('shipped')).apiPort;
  const empty = (await ways.siteOf('in the browser')).apiPort;

  for (const path of DRAWN_PATHS) {
    for (const port of [drawn, empty]) await documentsPerSecond(port, path);
    const [drawnRates, emptyRates]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round += 1) {
      drawnRates.push(await documentsPerSecond(drawn, path, true));
      emptyRates.push(await documentsPerSecond(empty, path, false));
    }
    bench.report(`${path}: documents a second, drawn`, percentile(drawnRates, 50), '');
    bench.report(`${path}: documents a second, empty`, percentile(emptyRates, 50), '');
    const { ratio, interval } = ratioOf(drawnRates, emptyRates);
    bench.report('  drawn against empty', ratio, '×', { atLeast: 0.7, interval });
  }
}
