import { existsSync } from 'node:fs';
import { recordBackup } from '../../delivery/launch';
import {
  embeddedDirectory,
  openDatabase,
  openStorage,
  StartupError,
  type Settings,
} from '../../kernel';
import { readSettings, type Environment } from '../read-settings';
import { backUp } from './back-up';
import type { Stores } from './layout';
import { restore, type RestoreOptions } from './restore';
import { storedKeys } from './stored-files';

export { checkBackup } from './check-backup';
export type { Tally } from './layout';

/** A backup signs nothing and sends nothing, so it does not ask for the settings that do. */
const UNUSED = {
  JWT_SECRET: '-'.repeat(32),
  RELEASE_TOKEN: '-'.repeat(32),
  SMTP_URL: 'smtp://localhost',
};

async function withStores<Result>(settings: Settings, work: (stores: Stores) => Promise<Result>) {
  const storage = await openStorage(settings);
  await storedKeys(storage)
    .next()
    .catch((cause: unknown) => {
      const setting = settings.S3_BUCKET ? 'S3_BUCKET' : 'DATA_DIR';
      throw new StartupError(`The file store at ${setting} cannot be read`, cause);
    });

  const db = await openDatabase(settings);
  try {
    return await work({ db, storage, dataDir: settings.DATA_DIR });
  } finally {
    await db.close();
  }
}

/** Backs up the site that these settings describe. */
export async function backUpSite(env: Environment, path: string) {
  const settings = readSettings({ ...env, ...UNUSED });
  if (!settings.DATABASE_URL && !existsSync(embeddedDirectory(settings.DATA_DIR))) {
    throw new StartupError(`No site has run on ${settings.DATA_DIR}. Set DATABASE_URL or DATA_DIR`);
  }
  return withStores(settings, async (stores) => {
    const tally = await backUp(stores, path);
    // The backup is whole even if a read-only or older database cannot take note of it.
    await recordBackup(stores.db, new Date()).catch(() => undefined);
    return tally;
  });
}

/** Restores into the stores that these settings describe. */
export const restoreSite = async (env: Environment, path: string, options?: RestoreOptions) =>
  withStores(readSettings({ ...env, ...UNUSED }), (stores) => restore(stores, path, options));
