import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:http2';
import { join } from 'node:path';
import getPort from 'get-port';
import { startNginx, startSite, TOUCHLINE } from '../site-process.js';
import {
  heading,
  isSignedIn,
  launchChromium,
  logIn,
  navigate,
  openTab,
  PASSWORD,
} from './open-browser.js';

const site = await startSite({ behindNginx: true, copyOf: process.env.SEEDED_DEMO });
const browser = await launchChromium();
const newContext = () => browser.newContext({ baseURL: site.url });
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), site.stop()]));

const { apps } = (await (await fetch(`${site.url}/api/releases/current`)).json()).data;

/** A page of each remote that a signed-in host can open. */
const PAGES = Object.values(apps).flatMap(({ app, routes }) => {
  const isPlain = ({ module, path, access, whenSignedIn, tenantTypes, layout }) =>
    module &&
    !/[:*]/.test(path) &&
    access !== 'guest' &&
    !whenSignedIn &&
    !tenantTypes &&
    layout !== 'bare';
  return routes
    .filter(isPlain)
    .slice(0, 1)
    .map(({ path }) => [app, path]);
});

async function hostTab() {
  const page = await openTab(await newContext());
  await logIn(page, 'host@demo.test');
  return page;
}

test('a cold home page loads one remote in one round, within budget, under the strict policy', async () => {
  const page = await openTab(await newContext());
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto('/', { waitUntil: 'networkidle' });
  await heading(page);

  // The script that measures vitals is fetched two seconds after the page has loaded.
  const all = responses.filter((response) => /\/(?!vitals\.)[^/]+\.js$/.test(response.url()));
  // The page does not wait for the worker, but its bytes count.
  const scripts = all.filter((response) => response.url() !== `${site.url}/locale-worker.js`);
  const paths = scripts.map((response) => new URL(response.url()).pathname);
  const html = await responses[0].text();
  expect(new Set(paths.map((path) => path.split('/')[2]))).toEqual(
    new Set(['shell', 'mfe-marketing']),
  );
  expect(paths.filter((path) => !html.includes(`="${path}"`))).toEqual([]);
  expect(responses.filter((response) => response.url().endsWith('/api/configuration'))).toEqual([]);

  expect(scripts.map((response) => response.headers()['content-encoding'])).toEqual(
    paths.map(() => 'br'),
  );
  expect(
    all.reduce((sum, response) => sum + Number(response.headers()['content-length']), 0),
  ).toBeLessThanOrEqual(165_000);
  const code = (await Promise.all(scripts.map((response) => response.text()))).join();
  expect(
    ['$ZodError', 'reactEasyCrop', 'country_calling_codes'].filter((marker) =>
      code.includes(marker),
    ),
  ).toEqual([]);
  const firstSheet = () =>
    document.styleSheets[0].href ?? document.styleSheets[0].ownerNode.dataset.href;
  expect(await page.evaluate(firstSheet)).toContain('/mfe/shell/');
  expect(page.record.errors).toEqual([]);
});

test("in a document with no configuration, a page's files load and its code waits for it", async () => {
  const page = await openTab(await newContext());
  await page.route('/', async (route) => {
    const response = await route.fetch({
      headers: { cookie: `touchline_session_${new URL(site.url).port}=any` },
    });
    const body = (await response.text()).replace(/<script id="page-data".*?<\/script>/, '');
    await route.fulfill({ response, body });
  });
  const configuration = new Promise((resolve) => page.route('**/api/configuration', resolve));
  await page.goto('/', { waitUntil: 'commit' });

  const container = `mfe_marketing_${apps['mfe-marketing'].version}`;
  const startedRemotes = () =>
    page.evaluate(() => [...globalThis.__FEDERATION__.__INSTANCES__[0].moduleCache.keys()]);
  await page.waitForFunction((name) => name in globalThis, container);
  await page.getByText('Initializing...').waitFor();
  expect(await startedRemotes()).toEqual([]);

  await (await configuration).continue();
  await heading(page);
  expect(await startedRemotes()).toEqual([container]);
});

test('a cold visit that a guard refuses runs none of that remote', async () => {
  const page = await openTab(await newContext());
  await page.goto('/admin');
  await heading(page, 'Player Login');
  const container = `mfe_admin_${apps['mfe-admin'].version}`;
  expect(await page.evaluate((name) => name in globalThis, container)).toBe(false);
});

test.each([
  ['/', 1280],
  ['/', 375],
  ['/business', 1280],
  ['/business', 375],
])('a headline on %s at %i px keeps its height when its font arrives late', async (path, width) => {
  const page = await openTab(await newContext());
  await page.setViewportSize({ width, height: 720 });
  const font = new Promise((resolve) => page.route('**/barlow-condensed-latin-700-*', resolve));
  await page.goto(path, { waitUntil: 'commit' });
  await heading(page);
  await page.evaluate(() => document.fonts.load('1em Inter'));

  const heights = () =>
    page
      .locator('main h1')
      .evaluate((title) => [title.offsetHeight, title.parentNode.offsetHeight]);
  const before = await heights();
  await (await font).continue();
  await page.evaluate(() => document.fonts.ready);
  expect(await heights()).toEqual(before);
});

test('a login through one remote reaches every other, with one React and no reload or policy breach', async () => {
  const context = await newContext();
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ blockedURI }) => console.error(blockedURI)),
  );
  const page = await openTab(context);
  await logIn(page, 'host@demo.test');
  for (const [, path] of PAGES) {
    await navigate(page, path);
    await page.waitForLoadState('networkidle');
    await heading(page);
    expect([path, await isSignedIn(page)]).toEqual([path, true]);
  }

  const providers = await page.evaluate(() =>
    globalThis.__FEDERATION__.__INSTANCES__.flatMap(({ shareScopeMap }) =>
      Object.values(shareScopeMap.default ?? {}).flatMap((versions) =>
        Object.values(versions).map(({ from }) => from),
      ),
    ),
  );
  expect(new Set(providers)).toEqual(new Set([`shell_${apps.shell.version}`]));
  expect(page.record).toEqual({ errors: [], documents: 1 });
});

test('Back asks before an edit is lost', async () => {
  const page = await openTab(await newContext());
  await logIn(page, 'player@demo.test');
  await page.goto('/account/profile/edit');
  await page.locator('a[href="/account/personal-details"]:visible').first().click();
  await page.getByLabel('First Name').fill('Jo');
  await page.evaluate(() => history.back());
  await page.getByRole('button', { name: 'Keep editing' }).click();

  await page.waitForURL('/account/personal-details');
  expect(await page.getByLabel('First Name').inputValue()).toBe('Jo');
});

test('a deep link renders when it is loaded cold', async () => {
  const page = await openTab(await newContext());
  await logIn(page, 'player@demo.test');
  await page.goto('/account/organisation/payments');
  await heading(page, /Subscription/);
  expect(page.record.errors).toEqual([]);
});

test("the shell's styles are the same whichever order the remotes are visited in", async () => {
  async function stylesAfter(pages) {
    const page = await hostTab();
    for (const [, path] of [...pages, [null, '/community']]) {
      await navigate(page, path);
      await heading(page);
    }
    await heading(page, 'Community');
    return page.evaluate(async () => {
      await Promise.allSettled(
        document
          .getAnimations()
          .filter((each) => each.transitionProperty)
          .map(({ finished }) => finished),
      );
      return [...document.querySelectorAll('header, header *, nav[aria-label=Main] a, footer *')]
        .filter((element) => !element.closest('main'))
        .map((element) => getComputedStyle(element))
        .map((style) =>
          [...style]
            .map((name) => `${name}:${style.getPropertyValue(name)}`)
            .sort()
            .join(),
        );
    });
  }
  const forwards = await stylesAfter(PAGES);
  expect(forwards.length).toBeGreaterThan(10);
  expect(await stylesAfter(PAGES.toReversed())).toEqual(forwards);
});

test.each([
  ...Object.keys(apps)
    .filter((app) => app !== 'shell')
    .map((app) => [app, 'is down']),
  ['mfe-users', 'hangs'],
])(
  'while %s %s, its pages offer Retry, the rest of the site works, and Retry recovers',
  async (app, fault) => {
    const page = await hostTab();
    const path = PAGES.find(([name]) => name === app)?.[1] ?? '/onboarding';
    const [, elsewhere] = PAGES.find(([name]) => name !== app);
    let isBroken = true;
    await page.route(`**/mfe/${app}/**`, (route) =>
      isBroken ? fault === 'is down' && route.abort() : route.continue(),
    );

    await page.goto(elsewhere);
    await heading(page);
    await navigate(page, path);
    const retry = page.getByRole('button', { name: 'Retry' });
    await retry.waitFor({ timeout: 8000 });

    await navigate(page, elsewhere);
    await retry.waitFor({ state: 'detached' });
    await heading(page);
    await navigate(page, path);
    await retry.waitFor({ timeout: 8000 });

    isBroken = false;
    await retry.click();
    await heading(page, /^(?!This page did not load)/);
    expect(page.record.documents).toBe(2);
  },
);

test('five tabs that reach the refresh time together refresh once, and all stay signed in', async () => {
  const first = await hostTab();
  const context = first.context();
  const tabs = [first];
  while (tabs.length < 5) tabs.push(await openTab(context, '/dashboard'));
  await Promise.all(tabs.map((tab) => heading(tab)));

  const refreshes = [];
  context.on(
    'request',
    (request) => request.url().endsWith('/auth/refreshToken') && refreshes.push(request),
  );
  const storedToken = (tab) => tab.evaluate(() => JSON.parse(localStorage.authSession).jwtToken);
  const stale = await storedToken(first);
  // Each tab's clock jumps past the refresh time, and its next call finds the token due.
  await Promise.all(
    tabs.map((tab) =>
      tab.evaluate(() => {
        const now = Date.now;
        Date.now = () => now() + 14 * 60_000;
      }),
    ),
  );
  await Promise.all(
    tabs.map((tab) =>
      navigate(tab, '/account/devices').then(() =>
        tab.getByText('This device', { exact: true }).first().waitFor(),
      ),
    ),
  );

  expect(refreshes).toHaveLength(1);
  expect(await storedToken(first)).not.toBe(stale);
  expect(await Promise.all(tabs.map(isSignedIn))).toEqual(Array(5).fill(true));

  await navigate(first, '/auth/logout');
  await Promise.all(tabs.slice(1).map((tab) => heading(tab, 'Player Login')));
});

describe('nginx', () => {
  test.each([
    '/',
    '/api/health',
    `/mfe/shell/${apps.shell.version}/${apps.shell.entry[0]}`,
    '/missing.js',
  ])('passes on the caching and security headers of %s unchanged', async (path) => {
    const transport =
      /^(date|server|connection|keep-alive|vary|transfer-encoding|content-(length|encoding)|set-cookie|x-request-id)$/;
    const headersAt = async (origin) =>
      [...(await fetch(origin + path)).headers].filter(([name]) => !transport.test(name));
    // The first request for a page fills the cache, and its headers say so.
    await headersAt(site.url);
    const direct = await headersAt(`http://localhost:${site.apiPort}`);
    expect(Object.fromEntries(direct)).toHaveProperty('content-security-policy');
    expect(await headersAt(site.url)).toEqual(direct);
  });

  test('compresses the document, and speaks HTTP/2 when it is given a certificate', async () => {
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(site.dataDirectory, name));
    const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=IP:127.0.0.1'];
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject],
      { stdio: 'ignore' },
    );
    const tlsPort = await getPort();
    const tls = `listen 127.0.0.1:${tlsPort} ssl http2; ssl_certificate ${cert}; ssl_certificate_key ${key};`;
    const nginx = await startNginx({ port: await getPort(), apiPort: site.apiPort, tls });

    const session = connect(`https://127.0.0.1:${tlsPort}`, { ca: readFileSync(cert) });
    try {
      const [headers] = await once(
        session.request({ ':path': '/', 'accept-encoding': 'gzip, br' }),
        'response',
      );
      expect(headers).toMatchObject({ ':status': 200, 'content-encoding': 'gzip' });
    } finally {
      session.destroy();
      await nginx.stop();
    }
  });
});

describe('starting', () => {
  test.each([
    [
      'a second process on the same data',
      async () => ({ PORT: String(await getPort()) }),
      /DATA_DIR|in use/,
    ],
    ['a busy port', () => ({ DATA_DIR: join(site.dataDirectory, 'second') }), /port/i],
    ['a bad setting', () => ({ TRIAL_DAYS: 'soon' }), /TRIAL_DAYS/],
  ])('%s gets one clear line', async (_, settings, line) => {
    const env = { ...site.env, ...(await settings()) };
    const { status, stderr } = spawnSync(process.execPath, [TOUCHLINE, 'start'], {
      env,
      encoding: 'utf8',
    });
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(line)]]);
  });

  test('after kill -9 builds nothing, and has every write that it acknowledged', async () => {
    const post = async (path, body, token) => {
      const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
      const response = await fetch(`${site.url}/api${path}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(body),
      });
      expect(response.status).toBe(200);
      return (await response.json()).data;
    };
    const { jwtToken } = await post('/auth/login', { email: 'host@demo.test', password: PASSWORD });
    const names = Array.from({ length: 20 }, (_, index) => `Kept ${index}`);
    for (const name of names) await post('/bookingtypes/create', { name }, jwtToken);

    await site.restart('SIGKILL');
    expect(site.output()).not.toContain('Building');
    const { list } = await post('/bookingtypes/list', { searchString: 'Kept' }, jwtToken);
    expect(list.map(({ name }) => name)).toEqual(names);
  });
});

test('a browser that is too old gets a plain message, and nothing is held against the release', async () => {
  const context = await newContext();
  await context.addInitScript(() => delete HTMLElement.prototype.popover);
  const page = await openTab(context);
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await page.goto('/', { waitUntil: 'commit' });

  await heading(page, 'Please update your browser');
  expect(await page.locator('body').innerText()).toMatch(/^Please update.*Safari 17.*later\.$/s);
  expect(await page.evaluate(() => document.readyState)).toBe('complete');
  expect([...posts, ...page.record.errors]).toEqual([]);
});
