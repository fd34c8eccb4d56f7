import { sql } from 'drizzle-orm';
import { Disk } from 'flydrive';
import { FSDriver } from 'flydrive/drivers/fs';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { registryOf } from '../../delivery/releases/testing/builds';
import { book } from '../../domains/bookings/testing/deals';
import { publish } from '../../domains/talent/testing/publish';
import {
  appliedMigrations,
  applyMigrations,
  discardFiles,
  readMigrations,
  startJobs,
  openDatabase,
} from '../../kernel';
import { pendingPicture } from '../../kernel/media/testing/pending-picture';
import { people, startTestSite } from '../../testing';
import { openTestDatabase } from '../../testing/test-database';
import { createSite } from '../create-site';
import { backUpSite, restoreSite } from '.';
import { readArchive, writeArchive } from './archive';
import { backUp } from './back-up';
import { listForeignKeys, listTables, readSequences, select } from './database-schema';
import { HEADER, jsonEntry } from './layout';
import { restore } from './restore';
import { storedKeys } from './stored-files';

const scratch = mkdtempSync(join(tmpdir(), 'touchline-test-'));
let made = 0;
const newPath = () => join(scratch, String(++made));

const site = await startTestSite();
const source = { ...site.context, dataDir: site.settings.DATA_DIR };
const player = await publish(site, { person: { lastName: 'O\'Néill, "Jr" (\\)' } });
await book(site, await site.company(), player);
const pictureId = await pendingPicture(player, 'avatar');
const shellVersion = await registryOf(site).ship('shell', { serverCode: '// Backed up too.' });
await site.deliverMail();
await site.visitor().call('POST /auth/verifyAccount', { email: 'waiting@touchline.test' });

const backup = newPath();
await backUp(source, backup);
const backedUp = await contentsOf(source);

const spare = await openTestDatabase();
afterAll(async () => {
  await spare.close();
  rmSync(scratch, { recursive: true });
});

async function emptyStores() {
  await spare.executeSql(
    'drop schema public cascade; drop schema if exists pgboss cascade; create schema public',
  );
  const dataDir = newPath();
  const storage = new Disk(new FSDriver({ location: join(dataDir, 'files') }));
  return { db: spare, storage, dataDir };
}

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

async function contentsOf({ db, storage }) {
  const contents = { sequences: await readSequences(db), foreignKeys: await listForeignKeys(db) };
  for (const name in contents)
    contents[name] = contents[name].map((row) => JSON.stringify(row)).sort();
  for (const table of await listTables(db)) {
    const rows = await select(db, `select to_jsonb(source.*)::text as json from "${table}" source`);
    contents[table] = rows.map(({ json }) => json).sort();
  }
  for (const key of await all(storedKeys(storage))) contents[key] = await storage.get(key);
  return contents;
}

/** A sealed copy of the backup, with its entries changed. */
async function rewritten(change) {
  const path = newPath();
  await writeArchive(path, change(await all(readArchive(backup))));
  return path;
}
const withHeader = (change) =>
  rewritten(([{ bytes }, ...rest]) => [jsonEntry(HEADER, change(JSON.parse(bytes))), ...rest]);

function damaged(change) {
  const path = newPath();
  writeFileSync(path, change(readFileSync(backup)));
  return path;
}

test('a site passes through the embedded database with every row, file, secret and queued mail', async () => {
  const embedded = { DATA_DIR: newPath() };
  const second = newPath();
  await restoreSite(embedded, backup);
  await backUpSite(embedded, second);
  const source = await openDatabase({ ...site.settings, DATABASE_URL: undefined, ...embedded });
  const noted = await source.executeSql('select name from launch_facts');
  await source.close();
  expect(noted.rows).toEqual([{ name: 'backup' }]);
  const target = await emptyStores();
  await restore(target, second);

  expect(await contentsOf(target)).toEqual(backedUp);
  expect(readFileSync(join(target.dataDir, 'release-token'), 'utf8')).toBe(
    site.settings.RELEASE_TOKEN,
  );
  expect(statSync(second).mode & 0o777).toBe(0o600);

  const sent = [];
  const copy = await createSite(
    { ...site.settings, DATA_DIR: target.dataDir },
    {
      db: Object.assign(Object.create(spare), { close: async () => undefined }),
      transport: { sendMail: async ({ to }) => sent.push(to) },
      clock: site.clock,
      inBackground: false,
    },
  );
  await copy.deliverMail();
  expect(sent).toEqual(['waiting@touchline.test']);
  await people(copy).signIn(player);
  expect((await people(copy).player()).user.id).toBeGreaterThan(player.user.id);
  for (const url of [`/media/${pictureId}`, `/mfe/shell/${shellVersion}/page.js`]) {
    expect((await copy.app.inject({ url })).statusCode).toBe(200);
  }
  await expect(spare.executeSql('delete from ledger_entries')).rejects.toThrow('append-only');
  await copy.close();
});

test('a table that it has never heard of is copied, in batches', async () => {
  const stores = await emptyStores();
  await restore(stores, backup);
  await spare.executeSql('create table "new table" as select generate_series(1, 1200) as source');
  const path = newPath();
  await backUp(stores, path);
  const batches = (await all(readArchive(path))).filter(({ name }) => name.includes('new table'));
  expect(batches.map(({ bytes }) => JSON.parse(bytes).length)).toEqual([500, 500, 200]);
});

test('a backup from an older version is brought up to date', async () => {
  const old = await emptyStores();
  await old.db.transaction((db) => applyMigrations(db, 3));
  await (await startJobs(old.db, false)).stop({ graceful: false });
  await old.db.executeSql("delete from booking_types where name <> 'Golf Days'");
  const path = newPath();
  await backUp(old, path);

  await restore(await emptyStores(), path);
  expect(await appliedMigrations(spare)).toHaveLength(readMigrations().length);
  expect(await select(spare, 'select name from booking_types')).toEqual([{ name: 'Golf Days' }]);
  expect((await select(spare, 'select 1 from countries')).length).toBeGreaterThan(200);
});

const DAMAGED = 'is damaged, or is not a Touchline backup';
test.each([
  ['is missing', newPath, 'cannot be read'],
  ['is empty', () => damaged(() => ''), DAMAGED],
  ['is something else', () => damaged(() => gzipSync('hello')), DAMAGED],
  ['is cut short', () => damaged((bytes) => bytes.subarray(0, -5)), DAMAGED],
  ['has a changed byte', () => damaged((bytes) => bytes.fill(~bytes[9000], 9000, 9001)), DAMAGED],
  [
    'was edited',
    () =>
      damaged((bytes) =>
        gzipSync(
          Buffer.from(gunzipSync(bytes).toString('latin1').replace('Golf', 'Polo'), 'latin1'),
        ),
      ),
    'its checksum is missing or wrong',
  ],
  [
    'is from a newer version',
    () => withHeader((header) => ({ ...header, migrations: [...header.migrations, 'next'] })),
    'newer version',
  ],
  [
    'ran other migrations',
    () => withHeader((header) => ({ ...header, migrations: ['other'] })),
    'migration 0 was different',
  ],
  [
    'lacks rows that others refer to',
    () => rewritten((entries) => entries.filter(({ name }) => !name.startsWith('tables/users/'))),
    'violates foreign key',
  ],
  [
    'names a file outside DATA_DIR',
    () => rewritten((entries) => [...entries, jsonEntry('local/../a-secret', '')]),
    'does not belong in a backup',
  ],
])('a backup that %s is refused, and leaves nothing behind', async (_, make, cause) => {
  const target = await emptyStores();
  await expect(restore(target, await make())).rejects.toThrow(cause);
  expect(await contentsOf(target)).toEqual({ sequences: [], foreignKeys: [] });
});

test('stores that are in use are refused and left as they were', async () => {
  const before = await contentsOf(source);
  await expect(restore(source, backup)).rejects.toThrow('The database already has');
  const target = { ...(await emptyStores()), storage: source.storage };
  await expect(restore(target, backup)).rejects.toThrow('The file store already has files');
  expect(await contentsOf(source)).toEqual(before);
});

test('a site can change its database and keep its files and secrets', async () => {
  const target = { ...(await emptyStores()), storage: source.storage, dataDir: scratch };
  writeFileSync(join(scratch, 'release-token'), 'another');
  const { tally, keptAsFound } = await restore(target, backup, { keepFiles: true });
  expect([tally.files, keptAsFound]).toEqual([0, ['release-token']]);
  expect(await contentsOf(target)).toEqual(backedUp);
});

test('a backup never overwrites a file, leaves half of one, or copies a site that is not there', async () => {
  await expect(backUp(source, backup)).rejects.toThrow('already exists');
  await expect(backUp(source, join(newPath(), 'no-folder'))).rejects.toThrow('was not written');

  const files = readdirSync(scratch);
  jest.spyOn(source.storage, 'getStream').mockRejectedValueOnce(new Error('The store is down'));
  await expect(backUp(source, newPath())).rejects.toThrow('The store is down');
  expect(readdirSync(scratch)).toEqual(files);

  const DATA_DIR = newPath();
  await expect(backUpSite({ DATA_DIR }, newPath())).rejects.toThrow('No site has run');
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('an archive that cannot be written has stopped reading by the time that it says so', async () => {
  let isReading = true;
  async function* entries() {
    try {
      for (;;) yield jsonEntry('rows.json', await setTimeout(10, []));
    } finally {
      isReading = false;
    }
  }
  await expect(writeArchive(join(newPath(), 'no-folder'), entries())).rejects.toThrow('ENOENT');
  expect(isReading).toBe(false);
});

// PGlite has one connection, so nothing can happen during its backup.
const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;

onPostgres('a backup holds one moment, while the site goes on writing and discarding', async () => {
  const discardedId = await pendingPicture(player, 'avatar');
  const before = await contentsOf(source);
  let reached, resume;
  const paused = new Promise((resolve) => (reached = resolve));
  const executeSql = async (text, values) => {
    if (text.startsWith('declare') && !resume) await new Promise((go) => reached((resume = go)));
    return site.db.executeSql(text, values);
  };
  const path = newPath();
  const copying = backUp(
    { ...source, db: { ...site.db, executeSql, execute: (query) => site.db.execute(query) } },
    path,
  );

  await paused;
  await site.db.execute(sql`update users set first_name = 'Later'`);
  await discardFiles(site.context, [discardedId]);
  await site.sweep();
  const pruning = await site.deployer().send('POST /releases/prune', {});
  resume();
  await copying;

  expect(pruning.messages).toEqual(['A backup is running. Prune when it has finished.']);
  const target = await emptyStores();
  await restore(target, path);
  expect(await contentsOf(target)).toEqual(before);
  await site.sweep();
  expect(await source.storage.exists(discardedId)).toBe(false);
});
