import { createSite, listen, readSettings, type Environment, type Site } from '@touchline/api';
import { Refusal } from '@touchline/api/kernel';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { controlRoutes } from './control-routes';
import { demoEnvironment } from './demo-environment';
import { DEMO_LOGINS } from './demo/logins';
import { seedDemo } from './demo/seed-demo';
import { startGoogle } from './google';
import { startSmtp } from './mail/smtp';
import { startPush } from './push';
import { saveState, type Reset } from './save-state';
import { savedClock } from './saved-clock';
import type { StandIn } from './stand-in';
import { startStripe } from './stripe';

const refuseReset = () =>
  Promise.reject(
    new Refusal('conflict', 'To allow a reset, start the site with SANDBOX_RESET=true.'),
  );

/** Serves the whole site on this machine, with a stand-in for every outside service. */
export async function startDemo(given: Environment) {
  const env = await demoEnvironment(given);
  // The stand-ins need the site's address before the site can be told theirs.
  const { DATA_DIR, PORT, PUBLIC_URL, RELEASE_TOKEN } = readSettings({
    ...env,
    SMTP_URL: 'smtp://localhost',
  });
  const dataDir = join(DATA_DIR, 'sandbox');
  mkdirSync(dataDir, { recursive: true });

  const clock = savedClock(dataDir);
  const options = { dataDir, clock, publicUrl: PUBLIC_URL };
  const smtp = await startSmtp(options);
  const standIns: StandIn[] = [
    smtp,
    await startGoogle(),
    await startPush(),
    await startStripe(options),
  ];
  const hasDemoData = env.DEMO_DATA !== 'false';

  let reset: Reset = refuseReset;
  let site: Site | undefined;
  async function stop() {
    await site?.close();
    await Promise.all(standIns.map((standIn) => standIn.close()));
  }

  try {
    const settings = readSettings(
      standIns.reduce((all, standIn) => ({ ...all, ...standIn.env }), env),
    );
    site = await createSite(settings, { clock });
    await site.app.register(controlRoutes, {
      site,
      clock,
      standIns,
      mails: smtp.mails,
      token: env.SANDBOX_TOKEN,
      reset: (options) => reset(options),
    });
    for (const { routes } of standIns) if (routes) await site.app.register(routes);
    if (hasDemoData) await seedDemo(site);
    if (env.SANDBOX_RESET === 'true') reset = await saveState(site, clock, standIns);
    await listen(site);
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    url: PUBLIC_URL,
    port: PORT,
    logins: hasDemoData ? DEMO_LOGINS : [],
    releaseToken: RELEASE_TOKEN,
    stop,
  };
}
