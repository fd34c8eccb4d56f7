import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { scratchCheckout } from '../scratch-checkout.js';
import { startSite } from '../site-process.js';
import { heading, isSignedIn, launchChromium, logIn, navigate, openTab } from './open-browser.js';

// One story, told in order: a new team ships a remote, well and badly, under an open tab.

const checkout = scratchCheckout();
const site = await startSite({
  cwd: checkout.root,
  behindNginx: true,
  copyOf: process.env.SEEDED_DEMO,
});
const browser = await launchChromium();
afterAll(() => Promise.all([browser.close(), site.stop()]).then(checkout.remove));

const APP = 'mfe-fixtures';
const PAGE = `${APP}/src/fixtures/fixtures-page.tsx`;
const touchline = (...args) => checkout.touchline(site.env, ...args);
const newContext = () => browser.newContext({ baseURL: site.url });
const liveApps = async () =>
  (await (await fetch(`${site.url}/api/releases/current`)).json()).data.apps;

/** Publishes the remote with this heading on its page, and this code at the top of the page's module. */
function publishPage(title, prelude = '') {
  checkout.edit(PAGE, () => `${prelude}\n${scaffolded.replace('"Fixtures"', `"${title}"`)}`);
  return touchline('publish', APP);
}

/** The hash of every file that the other apps serve, as served. */
async function otherAppsFiles() {
  const { [APP]: ours, ...others } = await liveApps();
  const files = Object.values(others).flatMap(({ app, version, files }) =>
    Object.keys(files).map((file) => `/mfe/${app}/${version}/${file}`),
  );
  const hashes = {};
  for (const path of files) {
    const bytes = await (await fetch(`http://localhost:${site.apiPort}${path}`)).arrayBuffer();
    hashes[path] = Buffer.from(await crypto.subtle.digest('SHA-256', bytes)).toString('hex');
  }
  return hashes;
}

const filesAtStart = await otherAppsFiles();
const versions = {};
let scaffolded;
let tab;

afterEach(async () => expect(await otherAppsFiles()).toEqual(filesAtStart));

test('a scaffolded remote goes live, with its menu entry, and no edit to the shell', async () => {
  await touchline('new', 'fixtures', '--no-install');
  scaffolded = readFileSync(join(checkout.root, PAGE), 'utf8');
  expect(await touchline('changed')).toBe(APP);
  versions.first = await touchline('publish', 'fixtures');
  await touchline('release', APP, versions.first);

  tab = await openTab(await newContext());
  await logIn(tab, 'host@demo.test');
  expect(
    await tab
      .getByRole('navigation', { name: 'Main' })
      .getByRole('link', { name: 'Fixtures' })
      .count(),
  ).toBe(1);
});

test('a preview shows an unreleased version to one browser, until Exit', async () => {
  versions.second = await publishPage('Second');
  const previewer = await openTab(
    await newContext(),
    await touchline('preview', APP, versions.second),
  );
  await previewer.goto('/fixtures');
  await heading(previewer, 'Second');
  expect((await liveApps())[APP].version).toBe(versions.first);

  await previewer.getByRole('link', { name: 'Exit' }).click();
  await previewer.waitForURL('/');
  await previewer.goto('/fixtures');
  await heading(previewer, 'Fixtures');
});

test('a tab stays signed in through 20 releases with no error or reload, and a reload gets the newest', async () => {
  versions.third = await publishPage('Third');
  const visitor = await openTab(await newContext(), '/fixtures');
  for (let release = 1; release <= 20; release += 1) {
    const [version, title] = release % 2 ? [versions.second, 'Second'] : [versions.third, 'Third'];
    await touchline('release', APP, version);
    await visitor.reload();
    await heading(visitor, title);

    // From the third release on, this includes a page that the tab had not yet visited.
    const [path, name] =
      release > 2 && release % 2 ? ['/fixtures', 'Fixtures'] : ['/community', 'Community'];
    await navigate(tab, path);
    await heading(tab, name);
  }
  expect([tab.record, await isSignedIn(tab)]).toEqual([{ errors: [], documents: 1 }, true]);
});

test('a canary that throws is survived in the tab, then withdrawn on its own, and hosts are told', async () => {
  const canary = await publishPage(
    'Broken',
    "if (Date.now()) throw new Error('A fault, on purpose.');",
  );
  await touchline('release', APP, canary, '--percent', '100');

  const player = await openTab(await newContext());
  await logIn(player, 'player@demo.test');
  await navigate(player, '/fixtures');
  await heading(player, 'Third');
  expect([player.record.documents, await isSignedIn(player)]).toEqual([1, true]);

  for (let visitor = 0; visitor < 4; visitor += 1) {
    const page = await openTab(await newContext());
    // One report is for the shell, and the other for the canary.
    let reports = 0;
    const reported = page.waitForResponse(
      (reply) => reply.url().endsWith('/report') && ++reports === 2,
    );
    await page.goto('/fixtures');
    await Promise.all([heading(page, 'Third'), reported]);
  }
  expect((await touchline('status', '--json')).apps[APP]).toMatchObject({
    version: versions.third,
    canary: null,
  });

  await navigate(tab, '/admin/releases');
  await tab.getByText('It failed for 5 of 5 visitors').waitFor();
  const inbox = await (await fetch(`${site.url}/sandbox/inbox.json?to=host@demo.test`)).json();
  expect(inbox[0].subject).toBe(`${APP}@${canary} was withdrawn`);
});

/** Ships a canary whose page has a button, which visitors press until it is withdrawn. Gives the hosts' mail too. */
async function pressUntilWithdrawn(onClick, report) {
  checkout.edit(PAGE, () =>
    [
      'function press() {',
      `  ${onClick}`,
      '}',
      'export default () => <button onClick={press}>Press</button>;',
    ].join('\n'),
  );
  const commit = checkout.commit();
  const canary = await touchline('publish', APP);
  await touchline('release', APP, canary, '--percent', '100');

  for (let visitor = 0; visitor < 10 && (await liveApps())[APP].version === canary; visitor += 1) {
    const page = await openTab(await newContext(), '/fixtures');
    await Promise.all([
      page.waitForResponse(`**/releases/${report}`),
      page.getByRole('button', { name: 'Press' }).click(),
    ]);
    await page.context().close();
  }
  expect((await liveApps())[APP].version).toBe(versions.third);
  const inbox = await (await fetch(`${site.url}/sandbox/inbox.json?to=host@demo.test`)).json();
  return { canary, commit, mail: inbox.find(({ subject }) => subject.includes(canary))?.text };
}

test('a canary that throws on a click is withdrawn, and its file, line and commit are named', async () => {
  const { canary, commit, mail } = await pressUntilWithdrawn(
    "throw new Error('A click fault, on purpose.');",
    'reportError',
  );
  expect(mail).toContain('A click fault, on purpose.');

  const [error] = await touchline('errors', APP, canary, '--json');
  expect(error).toMatchObject({ commit, isClean: true, kind: 'handler', routes: ['/fixtures'] });
  expect(error.frames[0]).toMatchObject({ file: PAGE, line: 2 });
});

test('a canary that blocks for seconds is withdrawn', async () => {
  const { mail } = await pressUntilWithdrawn(
    'for (const end = Date.now() + 2500; Date.now() < end; );',
    'reportVitals',
  );
  expect(mail).toContain('It was slow');
});

test('a chunk with one byte changed is refused by the browser, and the previous version serves', async () => {
  const version = await publishPage('Altered');
  await touchline('release', APP, version);
  const folder = join(site.dataDirectory, 'files/mfe', APP, version);
  const stored = readdirSync(folder, { recursive: true }).find((file) =>
    /fixtures-page.*\.js$/.test(file),
  );
  const altered = readFileSync(join(folder, stored), 'utf8').replace('Altered', 'Alterex');
  writeFileSync(join(folder, `${stored}.br`), brotliCompressSync(altered));

  const page = await openTab(await newContext(), '/fixtures');
  await heading(page, 'Third');
  expect(page.record.errors.join()).toContain('integrity');

  await touchline('rollback', APP);
  await expect(touchline('release', APP, version)).rejects.toThrow('missing or altered');
});

test('the gate refuses a broken build, with every reason', async () => {
  checkout.edit(`${APP}/src/fixtures/global.css`, () => 'h1 { color: red }');
  checkout.edit(`${APP}/src/fixtures/routes.ts`, (text) =>
    text.replace("'/fixtures'", "'/login'").replace("layout: 'public'", "layout: 'wide'"),
  );
  const version = await publishPage(
    'Refused',
    `import './global.css';
    import { call } from '@touchline/shared/api';
    import { useTeam } from '@touchline/shared/session';
    useTeam(call('GET /scores/latest'));`,
  );

  const { stderr } = await touchline('release', APP, version, '--dry-run').catch((error) => error);
  for (const reason of [
    'global CSS (h1)',
    'claim the route /login',
    "layout 'wide'",
    'uses useTeam',
    'calls GET /scores/latest',
  ]) {
    expect(stderr).toContain(reason);
  }
});

test('a shell that fails to mount is reported, and one reload brings the previous shell', async () => {
  const file = 'shell/src/start-up/start-shell.ts';
  const original = readFileSync(join(checkout.root, file), 'utf8');
  checkout.edit(file, (text) =>
    text.replace(
      '\nreadReleaseMap();',
      "\nif (Date.now()) throw new Error('A fault, on purpose.');$&",
    ),
  );
  const broken = await touchline('publish', 'shell');
  checkout.edit(file, () => original);
  await touchline('release', 'shell', broken);

  const page = await openTab(tab.context());
  await page.goto('/dashboard', { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Settings' }).waitFor();
  expect(page.record.documents).toBe(2);
  expect((await touchline('status', '--json')).apps.shell).toMatchObject({
    version: broken,
    errors: 1,
  });
  const [{ frames }] = await touchline('errors', 'shell', broken, '--json');
  expect(frames[0].file).toBe(file);

  await touchline('rollback', 'shell');
  expect([tab.record, await isSignedIn(tab)]).toEqual([{ errors: [], documents: 1 }, true]);
});
