import { DAY } from '@touchline/shared/contracts';
import { strToU8 } from 'fflate';
import { startTestSite } from '../../testing';
import { readBuild } from './read-build';
import { aBuild, aRoute, offers, registryOf, scriptOf } from './testing/builds';
import { findPublished } from './published';

const site = await startTestSite();
const { deployer, publish, ship, versionFor } = registryOf(site);
const upload = (zip, as = deployer) => as.send('POST /releases/publish', {}, { files: [zip] });
const fetchFile = (app, version, headers) =>
  site.app.inject({ url: `/mfe/${app}/${version}/page.js`, headers });
const releaseId = async () => (await deployer.call('GET /releases/status')).releaseId;

await ship('shell');

describe('publishing', () => {
  test('stores a version for good, unreleased, and never overwrites it', async () => {
    const version = await publish('mfe-kept');
    const again = aBuild('mfe-kept', { version, contents: { 'page.js': strToU8('other') } });
    expect((await upload(again.zip)).data.isNew).toBe(false);

    const file = await fetchFile('mfe-kept', version);
    expect(file.body).toBe(`// page ${version}`);
    expect(file.headers['cache-control']).toBe('public, max-age=31536000, immutable');
    expect(
      (await fetchFile('mfe-kept', version, { 'accept-encoding': 'gzip, br' })).headers[
        'content-encoding'
      ],
    ).toBe('br');
    expect(await versionFor('mfe-kept')).toBeUndefined();
  });

  test.each([
    [
      'a path that leaves its folder',
      { extra: { '../../shell.js': strToU8('x') } },
      400,
      "leaves the build's folder",
    ],
    [
      'a manifest that names such a path',
      { entry: ['../entry.js'] },
      400,
      'must stay in its own folder',
    ],
    [
      'a file that differs from its hash',
      { extra: { 'page.js': strToU8('x') } },
      400,
      'page.js is not the file',
    ],
    ['a missing file', { entry: ['absent.js'] }, 400, 'absent.js is missing'],
    ['a newer manifest format', { format: 2 }, 400, 'reads manifests of format 1'],
    [
      'more than the size limit',
      { extra: { 'big.js': [new Uint8Array(26 * 2 ** 20), { level: 0 }] } },
      413,
      'at most 1000 files and 25 MB',
    ],
  ])('refuses %s', async (_, fault, http, message) => {
    const { zip, version } = aBuild('mfe-bad', fault);
    const reply = await upload(zip);
    expect([reply.http, reply.messages.join(' ')]).toEqual([
      http,
      expect.stringContaining(message),
    ]);
    expect((await fetchFile('mfe-bad', version)).statusCode).toBe(404);
  });

  test('leaves nothing when it is cut off halfway, and works the next time', async () => {
    const { zip, version } = aBuild('mfe-cut');
    expect((await upload(zip.slice(0, zip.length / 2))).messages).toEqual([
      'The upload is not a whole zip file.',
    ]);

    const { storage } = site.context;
    const put = storage.put.bind(storage);
    jest
      .spyOn(storage, 'put')
      .mockImplementationOnce(put)
      .mockRejectedValueOnce(new Error('The disk is full, on purpose.'));
    expect((await upload(zip)).http).toBe(500);
    expect(await findPublished(site.db, [{ app: 'mfe-cut', version }])).toEqual([]);
    expect((await upload(zip)).data.isNew).toBe(true);
  });
});

describe('the gate', () => {
  const needing = (name, range, exports = []) => ({
    needs: { singletons: { [name]: { range, exports } }, calls: [] },
  });

  async function refusalOf(app, version, options) {
    const before = await releaseId();
    const { http, messages } = await deployer.send('POST /releases/release', {
      versions: { [app]: version },
      ...options,
    });
    expect([http, await releaseId()]).toEqual([409, before]);
    return messages.join(' ');
  }

  beforeAll(() =>
    ship('mfe-owner', {
      routes: [aRoute('/players/:id')],
      ...needing('@touchline/shared/session', '^1.0.0', ['useUser']),
    }),
  );

  test.each([
    [
      'an export that the shell lacks',
      needing('@touchline/shared/session', '^1.0.0', ['useTeam']),
      /uses useTeam from .* Release a shell that exports it/,
    ],
    [
      'another major of React',
      needing('react', '^20.0.0'),
      /needs react \^20.0.0, but shell@\w+ provides 19.3.1. Rebuild/,
    ],
    ["another app's route", { routes: [aRoute('/Players/:handle/')] }, /both claim the route/],
    ["the shell's route", { routes: [aRoute('/error')] }, /mfe-broken and shell both claim/],
    [
      'an unknown layout',
      { routes: [aRoute('/x', { layout: 'wide' })] },
      /the layout 'wide'.* Use one of public/,
    ],
    [
      'an unknown access rule',
      { routes: [aRoute('/x', { access: 'coach' })] },
      /the access rule 'coach'/,
    ],
    [
      'a call that the server lacks',
      { needs: { singletons: {}, calls: ['GET /scores'] } },
      /calls GET \/scores.* Deploy the API first/,
    ],
    ['global CSS', { globalSelectors: ['h1'] }, /ships global CSS \(h1\)/],
    [
      'an entry over budget',
      { contents: { 'entry.js': scriptOf(9001) } },
      /over its budget of 9 kB/,
    ],
    [
      'a home page over budget',
      { routes: [aRoute('/')], contents: { 'page.js': scriptOf(165_001) } },
      /over its budget of 165 kB/,
    ],
  ])('refuses a remote with %s', async (_, fault, reason) => {
    expect(await refusalOf('mfe-broken', await publish('mfe-broken', fault))).toMatch(reason);
  });

  test('refuses a shell over budget', async () => {
    const version = await publish('shell', { contents: { 'entry.js': scriptOf(135_001) } });
    expect(await refusalOf('shell', version)).toMatch(/over its budget of 135 kB/);
  });

  test('checks a new shell against every live remote and canary', async () => {
    await ship('mfe-tried');
    const canary = await ship('mfe-tried', needing('react', '^19.0.0'), { percent: 5 });
    const singletons = {
      react: { version: '20.0.0', exports: [] },
      '@touchline/shared/session': { version: '1.0.0', exports: [] },
    };
    const reasons = await refusalOf(
      'shell',
      await publish('shell', { offers: offers(singletons) }),
      { dryRun: true },
    );
    expect(reasons).toContain(`mfe-tried@${canary} needs react`);
    expect(reasons).toMatch(/mfe-owner@\w+ uses useUser/);
    await deployer.call('POST /releases/abort', { app: 'mfe-tried' });
  });

  test.each([
    ['altered', (key) => site.context.storage.put(key, 'x')],
    ['missing', (key) => site.context.storage.delete(`${key}.br`)],
  ])(
    'refuses a release or a rollback to a version with a file %s in the store',
    async (_, damage) => {
      const damaged = await ship('mfe-stored');
      const live = await ship('mfe-stored');
      const [{ folder }] = await findPublished(site.db, [{ app: 'mfe-stored', version: damaged }]);
      await damage(`${folder}/page.js`);

      expect(await refusalOf('mfe-stored', damaged)).toMatch(/page.js of .* is missing or altered/);
      expect((await deployer.send('POST /releases/rollback', { app: 'mfe-stored' })).http).toBe(
        409,
      );
      expect(await versionFor('mfe-stored')).toBe(live);
    },
  );

  test('only reports on a dry run', async () => {
    const to = await publish('mfe-dry');
    const { changes } = await deployer.call('POST /releases/release', {
      versions: { 'mfe-dry': to },
      dryRun: true,
    });
    expect(changes).toEqual([{ app: 'mfe-dry', from: null, to, isCanary: false }]);
    expect(await versionFor('mfe-dry')).toBeUndefined();
  });
});

describe('history', () => {
  test('loses none of several releases made at once', async () => {
    const apps = ['mfe-one', 'mfe-two', 'mfe-three', 'mfe-four'];
    const versions = await Promise.all(apps.map((app) => ship(app)));
    expect(await Promise.all(apps.map((app) => versionFor(app)))).toEqual(versions);
  });

  test('rolls an app further back each time, and tells tabs to leave what it withdrew', async () => {
    const [first, second, third] = [
      await ship('mfe-back'),
      await ship('mfe-back'),
      await ship('mfe-back'),
    ];
    const withdrawn = () => site.visitor().call('GET /releases/withdrawn');
    expect(await withdrawn()).not.toContain(`mfe-back@${second}`);

    await deployer.call('POST /releases/rollback', { app: 'mfe-back', reason: 'Blank page' });
    expect(await versionFor('mfe-back')).toBe(second);
    expect(await withdrawn()).toContain(`mfe-back@${third}`);
    expect((await deployer.call('GET /releases/history')).list[0]).toMatchObject({
      action: 'rollback',
      actor: 'release token',
      reason: 'Blank page',
      changes: [{ app: 'mfe-back', from: third, to: second }],
    });

    await deployer.call('POST /releases/rollback', { app: 'mfe-back' });
    expect(await versionFor('mfe-back')).toBe(first);
    expect((await deployer.send('POST /releases/rollback', { app: 'mfe-back' })).messages).toEqual([
      'mfe-back has no earlier version to return to.',
    ]);
  });

  test('rolls the whole set back a release at a time, or to a chosen one', async () => {
    const both = async () => [await versionFor('mfe-left'), await versionFor('mfe-right')];
    const left = await ship('mfe-left');
    const chosen = await releaseId();
    const right = await ship('mfe-right');
    const versions = {
      'mfe-left': await publish('mfe-left'),
      'mfe-right': await publish('mfe-right'),
    };
    const { releaseId: newest } = await deployer.call('POST /releases/release', { versions });

    await deployer.call('POST /releases/rollback');
    expect(await both()).toEqual([left, right]);
    await deployer.call('POST /releases/rollback');
    expect(await both()).toEqual([left, undefined]);
    await deployer.call('POST /releases/rollback', { toReleaseId: newest });
    expect(await both()).toEqual(Object.values(versions));
    await deployer.call('POST /releases/rollback', { app: 'mfe-left', toReleaseId: chosen });
    expect(await both()).toEqual([left, versions['mfe-right']]);
  });
});

test("a team's token ships its own apps and nothing else, until it is revoked", async () => {
  const { token } = await deployer.call('POST /releases/createToken', {
    name: 'own team',
    apps: ['mfe-own'],
  });
  const team = Object.assign(site.visitor(), { token });
  await registryOf(site, team).ship('mfe-own');
  expect((await deployer.call('GET /releases/history')).list[0].actor).toBe('own team');
  expect(
    JSON.stringify((await site.db.executeSql('select * from deploy_tokens')).rows),
  ).not.toContain(token);

  const other = await ship('mfe-other');
  const attempts = [
    await upload(aBuild('mfe-other').zip, team),
    await team.send('POST /releases/release', { versions: { 'mfe-other': other } }),
    await team.send('POST /releases/rollback'),
    await team.send('POST /releases/preview', { app: 'mfe-other', version: other }),
    await team.send('POST /releases/createToken', { name: 'wider', apps: ['shell'] }),
    await team.send('POST /releases/prune'),
    await team.send('GET /releases/download', { app: 'mfe-other', version: other }),
    await team.send('POST /releases/preview', {
      app: 'mfe-own',
      version: other,
      others: [{ app: 'mfe-other', version: other }],
    }),
    await team.send('POST /releases/retire', { app: 'mfe-other' }),
  ];
  expect(attempts.map(({ http }) => http)).toEqual(Array(9).fill(403));

  await deployer.call('POST /releases/revokeToken', { name: 'own team' });
  expect((await team.send('GET /releases/status')).http).toBe(401);
});

test('a download is the build as it was published, ready for another site', async () => {
  const source = { commit: 'c'.repeat(40), author: 'Sam Example', isClean: true };
  const extra = {
    'page.js.map': Buffer.from('{}'),
    'source-commit.json': Buffer.from(JSON.stringify(source)),
  };
  const { zip, ...build } = aBuild('mfe-copied', { links: ['/feed'], extra });
  await upload(zip);
  const { bytes } = await deployer.send('GET /releases/download', build);
  expect(readBuild(bytes)).toEqual(readBuild(zip));
});

test('pruning spares what is live, a fallback or recently served', async () => {
  const [fallback, live] = [await ship('mfe-old'), await ship('mfe-old')];
  const [unused, served] = [await publish('mfe-old'), await publish('mfe-old')];
  site.clock.advance(31 * DAY);
  await fetchFile('mfe-old', served);
  const fresh = await publish('mfe-old');

  const prune = async (options) =>
    (await deployer.call('POST /releases/prune', options)).filter(({ app }) => app === 'mfe-old');
  expect(await prune({ dryRun: true })).toEqual([{ app: 'mfe-old', version: unused }]);
  expect(await prune()).toEqual([{ app: 'mfe-old', version: unused }]);

  const files = await Promise.all(
    [fallback, live, served, fresh, unused].map((version) => fetchFile('mfe-old', version)),
  );
  expect(files.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200, 200, 404]);
});
