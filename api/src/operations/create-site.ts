import { serviceFindings } from '../delivery/launch';
import {
  ask,
  createApp,
  createClock,
  createMailer,
  createOutbox,
  createSweeps,
  followSavedSettings,
  isForAPage,
  migrate,
  mountModules,
  on,
  openDatabase,
  openStorage,
  smtpTransport,
  startJobs,
  SWEEP_QUEUE,
  unsubscribeKeyOf,
  type Clock,
  type Context,
  type Database,
  type Settings,
  type Transport,
} from '../kernel';
import { tryServices } from './doctor';
import { modules } from './modules';

/** Requests that no setting affects. */
const STORED_FILE = /^\/(mfe|media)\//;

export interface SiteOptions {
  clock?: Clock;
  db?: Database;
  transport?: Transport;
  tryServices?: typeof tryServices;
  /** When false, mail is sent and deadlines are swept only on request. */
  inBackground?: boolean;
}

export type Site = Awaited<ReturnType<typeof createSite>>;

/** The whole server, migrated and ready, but not yet listening. */
export async function createSite(settings: Settings, options: SiteOptions = {}) {
  const { clock = createClock(), inBackground = true } = options;
  const app = createApp(settings);
  const { log } = app;
  const storage = await openStorage(settings);
  const db = options.db ?? (await openDatabase(settings));

  await migrate(db).catch(async (error: unknown) => {
    await db.close();
    throw error;
  });
  const jobs = await startJobs(db, inBackground);
  jobs.on('error', (err) => log.error({ err }, 'A background job failed'));

  const transport = options.transport ?? smtpTransport(settings.SMTP_URL);
  const basics = { db, clock, settings, log };
  const outbox = createOutbox(basics, jobs, transport);
  const mail = createMailer(basics, outbox, (recipient) =>
    ask(context, unsubscribeKeyOf, recipient),
  );
  const features = modules.flatMap((each) => each.features);
  const listeners = features.flatMap((feature) => feature.listeners ?? []);
  listeners.push(on(serviceFindings, () => (options.tryServices ?? tryServices)(settings)));
  const context: Context = { ...basics, environment: { ...settings }, mail, storage, listeners };

  const refreshSettings = followSavedSettings(context);
  await refreshSettings();
  app.addHook('onRequest', async (request) => {
    if (STORED_FILE.test(request.url) || isForAPage(request)) return;
    // Whatever needs the database says for itself that it is down.
    await refreshSettings().catch((err: unknown) =>
      log.warn({ err }, 'Settings could not be read'),
    );
  });
  const sweeps = createSweeps(context, features);
  const sweep = () => refreshSettings().then(() => sweeps.runAll());
  await mountModules(app, context, modules);

  if (inBackground) {
    outbox.start();
    await jobs.schedule(SWEEP_QUEUE, '* * * * *');
    await jobs.work(SWEEP_QUEUE, () => refreshSettings().then(() => sweeps.runRound()));
  }

  async function close() {
    await app.close();
    await jobs.stop({ graceful: inBackground });
    await Promise.all([sweeps.settled(), outbox.stop()]);
    await db.close();
  }

  return { app, context, transport, sweep, deliverMail: outbox.deliver, close };
}
