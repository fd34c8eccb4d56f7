import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPlans } from '@touchline/cli/build/build-apps';
import { planBuilds, type Plan } from '@touchline/cli/build/plan';
import { findRoot, listApps } from '@touchline/cli/workspace';
import { dataDirectory, recordLocalSite, type SiteAddress } from '@touchline/cli/site/address';
import { callSite } from '@touchline/cli/site/call-site';
import { shipBuilds, versionsOf } from '@touchline/cli/site/ship-builds';

export type Sandbox = typeof import('@touchline/sandbox');

/** Starts the demo site and brings its apps up to date, through the same calls as any release. */
export async function runDemo(loadSandbox: () => Promise<Sandbox>) {
  const env = { ...process.env, DATA_DIR: dataDirectory() };
  const root = findRoot();
  // Planning keeps another core busy while the server loads. Its failure is met below.
  const planning = planBuilds(root, listApps(root));
  planning.catch(() => undefined);
  const { startDemo } = await loadSandbox();
  const demo = await startDemo(env);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void demo.stop().then(() => process.exit(0)));
  }

  try {
    // PUBLIC_URL may be a proxy that is not up yet.
    const site = { url: `http://localhost:${demo.port}`, token: demo.releaseToken };
    recordLocalSite(site);
    await releaseChanged(await buildPlans(await planning), site);
  } catch (error) {
    await demo.stop();
    throw error;
  }
  return demo;
}

export interface Login {
  email: string;
  password: string;
}

export function announce(url: string, logins: Login[]): void {
  const lines = logins.map(({ email, password }) => `  ${email.padEnd(20)} ${password}`);
  console.log(
    [`Ready: ${url}`, `Inbox: ${url}/sandbox/inbox`, 'Demo logins:', ...lines].join('\n'),
  );
}

/** "Changed" is since the last start, not against what is live, so a restart never undoes a rollback or a retirement. */
async function releaseChanged(plans: Plan[], site: SiteAddress): Promise<void> {
  const record = join(dataDirectory(), 'started-with.json');
  const { releaseId, retired = [] } = await callSite('GET /releases/status', {}, { site });
  const isKnown = releaseId !== null && existsSync(record);
  const last = (isKnown ? JSON.parse(readFileSync(record, 'utf8')) : {}) as Record<string, string>;
  const changed = plans.filter(
    ({ app, version }) => last[app] !== version && !retired.some((each) => each.app === app),
  );
  if (changed.length === 0) return;

  await shipBuilds(changed, { reason: 'npm start' }, site);
  writeFileSync(record, JSON.stringify(versionsOf(plans)));
}
