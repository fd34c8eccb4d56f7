import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSite } from '../operations/create-site';
import { RAISED_ADDRESS_LIMITS, readSettings } from '../operations/read-settings';
import { people } from './people';
import { createTestClock } from './test-clock';
import { openTestDatabase } from './test-database';

const SETTINGS = {
  ...RAISED_ADDRESS_LIMITS,
  JWT_SECRET: 'a-secret-that-only-the-tests-ever-use',
  HOST_TWO_STEP_REQUIRED: 'false',
  LOG_LEVEL: 'error',
  MAIL_RETRY_SECONDS: '0',
  // Ten years, so that moving the clock signs nobody out.
  ACCESS_TOKEN_MINUTES: String(3650 * 24 * 60),
  SESSION_DAYS: '3650',
  SESSION_MAX_DAYS: '3650',
};

/**
 * The real app on a database of its own, closed after the file's tests. Await it once, at the top
 * of the file. Mail is kept in memory unless `SMTP_URL` is given. `extend` may add Fastify routes.
 */
export async function startTestSite(env = {}, options = {}) {
  const { clock = createTestClock(), extend, openDatabase = openTestDatabase } = options;
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'touchline-test-'));
  const settings = readSettings({ ...SETTINGS, SMTP_URL: 'smtp://localhost', DATA_DIR, ...env });
  const sent = [];
  const transport = env.SMTP_URL ? undefined : { sendMail: async (mail) => sent.unshift(mail) };
  const db = await openDatabase(settings);

  // The doctor would connect to whatever the settings name.
  const { tryServices = async () => [] } = options;

  const site = await createSite(settings, {
    clock,
    db,
    transport,
    tryServices,
    inBackground: false,
  });
  await extend?.(site);
  afterAll(async () => {
    await site.close();
    rmSync(DATA_DIR, { recursive: true, force: true });
  });

  return {
    ...site,
    ...people(site),
    db,
    clock,
    settings,

    /** Moves the clock, then sweeps the deadlines. */
    async advance(ms) {
      clock.advance(ms);
      await site.sweep();
    },

    /** The mail sent to an address, newest first, each with its `code` and its link's `path` and `key`. */
    async mailTo(address) {
      await site.deliverMail();
      return sent
        .filter(({ to }) => to.toLowerCase() === address.toLowerCase())
        .map((mail) => {
          const path = mail.text.split(settings.PUBLIC_URL)[1]?.split(/\s/)[0];
          return {
            ...mail,
            path,
            key: path?.split('/').at(-1),
            code: /^\d{6}$/m.exec(mail.text)?.[0],
          };
        });
    },
  };
}
