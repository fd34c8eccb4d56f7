import { strToU8, unzipSync, zipSync } from 'fflate';
import { startTestSite } from '../../testing';
import { resetAfterEach } from '../../testing/reset-after-each';
import { publish as publishPlayer } from '../../domains/talent/testing/publish';
import { findPublished } from '../releases';
import { aBuild, registryOf } from '../releases/testing/builds';
import { aDrawingShell, aDrawnFill, drawnPages, openPage, PATIENT } from './testing/drawn-builds';

const site = await startTestSite(PATIENT);
const { deployer, publish, ship } = registryOf(site);
await ship('shell', aDrawingShell());
const front = await ship('mfe-front', { ...drawnPages({ '/': `'home'` }), slots: ['page'] });
await resetAfterEach(site);

const THROWS = 'window.innerWidth';
const upload = (by, zip) => by.send('POST /releases/publish', {}, { files: [zip] });
const release = async (app, overrides, options) =>
  deployer.send('POST /releases/release', {
    versions: { [app]: await publish(app, overrides) },
    ...options,
  });
const download = async (app, version) =>
  unzipSync(
    (
      await site.app.inject({
        url: `/api/releases/download?app=${app}&version=${version}`,
        headers: { authorization: `Bearer ${site.settings.RELEASE_TOKEN}` },
      })
    ).rawPayload,
  );
async function teamWith(rights) {
  const input = { name: `team ${rights.serverCode}`, apps: ['mfe-team'], ...rights };
  return Object.assign(site.visitor(), await deployer.call('POST /releases/createToken', input));
}

describe('the gate', () => {
  it.each([{}, { percent: 5 }, { dryRun: true }])(
    'refuses a page that throws, with %j',
    async (options) => {
      const pages = drawnPages(
        { '/team': `'fine'`, '/team/:id': THROWS },
        { flag: 'mfe-team.new' },
      );
      if (options.percent) await ship('mfe-team');
      const { http, messages } = await release('mfe-team', pages, options);
      expect([http, ...messages.slice(1)]).toEqual([
        409,
        expect.stringMatching(
          /^mfe-team@\w+ failed .* \/team\/example. ReferenceError: window is not defined/,
        ),
      ]);
      expect((await openPage(site, '/')).html).toBe('home');
    },
  );

  it('draws a profile with a real one, and a flagged page with its flag on', async () => {
    await publishPlayer(site, { person: { handle: 'ann' } });
    const page = `address.endsWith('/ann') && map.flags.values['mfe-team.new'] ? ${THROWS} : ''`;
    const pages = drawnPages({ '/athletes/:handle': page }, { flag: 'mfe-team.new' });
    expect((await release('mfe-team', pages)).messages[1]).toContain('/athletes/ann');
  });

  it("refuses a fill or a shell that breaks another team's page", async () => {
    expect((await release('mfe-team', aDrawnFill(THROWS))).messages[1]).toMatch(/^mfe-team@/);
    const shell = { ...aDrawingShell(), serverCode: 'not JavaScript' };
    expect((await release('shell', shell)).messages[1]).toMatch(/^shell@.*SyntaxError/s);
  });

  it("does not hold a fill back for another team's page that fails already", async () => {
    const page = `configuration.siteName === 'Touchline' ? '' : ${THROWS}`;
    await ship('mfe-other', drawnPages({ '/other': page }));
    site.settings.SITE_NAME = 'Renamed';
    const { http } = await release('mfe-team', aDrawnFill(`'fill'`));
    site.settings.SITE_NAME = 'Touchline';
    expect(http).toBe(200);
  });

  it('refuses a bundle that was altered in the store', async () => {
    const version = await publish('mfe-team', drawnPages({ '/team': `''` }));
    const [{ folder }] = await findPublished(site.db, [{ app: 'mfe-team', version }]);
    await site.context.storage.put(`${folder}/private/server.cjs.gz`, 'altered');
    const versions = { 'mfe-team': version };
    const { messages } = await deployer.send('POST /releases/release', { versions });
    expect(messages[1]).toMatch(/^server.cjs of mfe-team@\w+ is missing or altered/);
  });
});

describe('a server bundle', () => {
  it.each(['server.cjs', 'server.cjs.gz', 'private/server.cjs.gz', 'private%2Fserver.cjs.gz'])(
    'is not served as %s',
    async (file) => {
      expect((await site.app.inject(`/mfe/mfe-front/${front}/${file}`)).statusCode).toBe(404);
    },
  );

  it('must be the one in the manifest', async () => {
    const { zip } = aBuild('mfe-team', { serverCode: 'a', extra: { 'server.cjs': strToU8('b') } });
    expect((await upload(deployer, zip)).messages[0]).toBe(
      'server.cjs is not the file that the manifest lists.',
    );
  });

  it('is copied and pruned with its version', async () => {
    const { version, zip } = aBuild('mfe-team', drawnPages({ '/team': `'team'` }));
    await upload(deployer, zip);
    const files = await download('mfe-team', version);
    const [{ folder }] = await findPublished(site.db, [{ app: 'mfe-team', version }]);

    site.clock.advance(31 * 24 * 3600 * 1000);
    await deployer.call('POST /releases/prune', {});
    expect(await site.context.storage.exists(`${folder}/private/server.cjs.gz`)).toBe(false);

    await upload(deployer, zipSync(files));
    await deployer.call('POST /releases/release', { versions: { 'mfe-team': version } });
    expect((await openPage(site, '/team')).html).toBe('team');
  });

  it('is taken only from a token that has the right, which can add it later', async () => {
    const [plain, trusted] = [await teamWith({}), await teamWith({ serverCode: true })];
    const { version, zip } = aBuild('mfe-team', drawnPages({ '/team': `'team'` }));

    expect((await upload(plain, zip)).data.warnings).toEqual([
      expect.stringContaining('may not ship server code'),
    ]);
    await plain.call('POST /releases/release', { versions: { 'mfe-team': version } });
    expect((await openPage(site, '/team')).outcome).toBe('no-bundle');
    expect(await download('mfe-team', version)).not.toHaveProperty(['server.cjs']);

    const other = aBuild('mfe-team', { ...drawnPages({ '/team': `'other'` }), version });
    expect((await upload(trusted, other.zip)).data.warnings[0]).toContain('another server.cjs');
    expect((await upload(trusted, zip)).data).toEqual({ app: 'mfe-team', version, isNew: false });
    expect((await openPage(site, '/team')).html).toBe('team');
  });
});
