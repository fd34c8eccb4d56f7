import { SECOND } from '@touchline/shared/contracts';
import { VITALS } from '@touchline/shared/contracts/health/vitals';
import { sql } from 'drizzle-orm';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { OUTCOMES, RENDERING_HEADER } from '../../delivery/document';
import { liveVitals } from '../../delivery/health';
import { MAIL_QUEUE, type Database } from '../../kernel';
import type { Site } from '../create-site';

async function readMailQueue(db: Database) {
  const { rows } = await db.execute<{ waiting: number; seconds: number }>(sql`
    select count(*)::int as waiting,
      coalesce(extract(epoch from now() - min(created_on)), 0)::float as seconds
    from pgboss.job where name = ${MAIL_QUEUE} and state <= 'active'`);
  return rows[0];
}

/** Starts measuring a site, and gives the function that reports in Prometheus's text format. */
export function measure({ app, context }: Site): () => Promise<string> {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name, help, labelNames, registers });
  collectDefaultMetrics({ register: registry });

  const databaseUp = gauge('touchline_database_up', 'Whether this process can reach the database');
  const mailWaiting = gauge('touchline_mail_waiting', 'Mails queued, across all processes');
  const mailAge = gauge('touchline_mail_oldest_seconds', 'How long the oldest mail has waited');
  const byVersion = ['app', 'version', 'vital'];
  const vitalP75 = gauge(
    'touchline_web_vital_p75',
    'Over the last day; LCP and INP in seconds',
    byVersion,
  );
  const vitalBrowsers = gauge('touchline_web_vital_browsers', 'How many measured it', byVersion);
  const requests = new Histogram({
    name: 'http_request_duration_seconds',
    help: "Time to answer, by the route's pattern",
    labelNames: ['method', 'route', 'code'],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers,
  });

  const pages = new Counter({
    name: 'touchline_pages_total',
    help: 'Documents of routes that opted in to being drawn: drawn, cached, or why neither',
    labelNames: ['outcome'],
    registers,
  });
  for (const outcome of OUTCOMES) pages.inc({ outcome }, 0);

  app.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const { statusCode, elapsedTime } = reply;
    const outcome = reply.getHeader(RENDERING_HEADER);
    if (outcome) pages.inc({ outcome: String(outcome) });
    const labels = { method, route: routeOptions.url ?? 'none', code: statusCode };
    requests.observe(labels, elapsedTime / SECOND);
    done();
  });

  async function readVitals() {
    const versions = await liveVitals(context).catch(() => []);
    vitalP75.reset();
    vitalBrowsers.reset();
    for (const { app, version, ...measured } of versions) {
      for (const vital of VITALS) {
        if (!measured[vital]) continue;
        const { p75, browsers } = measured[vital];
        vitalP75.set({ app, version, vital }, vital === 'cls' ? p75 : p75 / SECOND);
        vitalBrowsers.set({ app, version, vital }, browsers);
      }
    }
  }

  return async () => {
    const queue = await readMailQueue(context.db).catch(() => undefined);
    databaseUp.set(queue ? 1 : 0);
    mailWaiting.set(queue?.waiting ?? NaN);
    mailAge.set(queue?.seconds ?? NaN);
    if (queue) await readVitals();
    return registry.metrics();
  };
}
