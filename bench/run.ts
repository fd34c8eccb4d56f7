import { readdirSync } from 'node:fs';
import { cpus, loadavg, totalmem, availableParallelism } from 'node:os';
import { basename } from 'node:path';
import type { Bench, Benchmark } from './harness/benchmark';
import { formatFigure, judge } from './harness/judge';
import { openSite, type BenchSite } from './harness/open-site';
import { startPostgres } from './harness/postgres';

const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== 'run.ts')
  .map((file) => basename(file, '.ts'));
const named = process.argv.slice(2).map((name) => basename(name, '.ts'));

const unknown = named.filter((name) => !available.includes(name));
if (unknown.length > 0) {
  console.error(
    `There is no benchmark named ${unknown.join(', ')}. Choose from: ${available.join(', ')}.`,
  );
  process.exit(1);
}

// Leaving by `exit` runs the handlers that stop PostgreSQL and remove its files.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

let postgres: ReturnType<typeof startPostgres> | undefined;
const sites: BenchSite[] = [];
const load = () => (loadavg()[0] ?? 0).toFixed(1);

const bench: Bench = {
  async newDatabase() {
    postgres ??= startPostgres();
    return (await postgres).newDatabase();
  },
  async openSite(env) {
    const site = await openSite({ DATABASE_URL: await bench.newDatabase(), ...env });
    sites.push(site);
    return site;
  },
  report(label, value, unit, target) {
    const { isMissed, verdict } = judge(value, target);
    if (isMissed) process.exitCode = 1;
    const figure = formatFigure(value);
    console.log(
      `  ${label.padEnd(56)} ${figure.padStart(8)} ${unit.padEnd(4)} ${verdict}`.trimEnd(),
    );
  },
};

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${availableParallelism()} × ${cpus()[0]?.model ?? 'CPU'}, ${memory} GiB, Node ${process.version}`,
);

for (const name of named.length > 0 ? named : available) {
  console.log(`\n${name} (load average ${load()})`);
  const { default: benchmark } = (await import(`./${name}.ts`)) as { default: Benchmark };
  await benchmark(bench);
  for (const site of sites.splice(0)) await site.close();
}
console.log(`\n${postgres ? `${(await postgres).version}, ` : ''}load average ${load()}`);
