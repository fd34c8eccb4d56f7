import { ALWAYS_DRAWN, startSite } from '../site-process.js';
import { heading, isSignedIn, launchChromium, logIn, openTab } from './open-browser.js';

const env = ALWAYS_DRAWN;
const site = await startSite({ env, behindNginx: true, copyOf: process.env.SEEDED_DEMO });
const browser = await launchChromium();
const newContext = (options) => browser.newContext({ baseURL: site.url, ...options });
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), site.stop()]));

const read = async (request) => (await (await fetch(`${site.url}/api${request}`)).json()).data;
const { apps } = await read('/releases/current');
const [club] = (await read('/talent/searchTeams')).list;

const PROFILE = '/athletes/jordan_demo';
const ADDRESSES = [
  ...Object.values(apps)
    .flatMap(({ routes }) => routes)
    .filter(({ serverRendered, path }) => serverRendered && !/[:*]/.test(path))
    .map(({ path }) => path),
  PROFILE,
  `/clubs/${club.guid}`,
  '/talent/football',
  '/find-talent?sport=football&q=&place=Leeds&utm_source=mail',
  '/find-talent?kind=teams',
  '/find-talent?place=Nowhereville',
];

/** Opens a page whose scripts wait for `runScripts`, which resolves once the page is running. */
async function openEarly(context, address) {
  const page = await openTab(context);
  const gets = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (request.method() === 'GET' && /^\/api\/(?!releases|media|files)/.test(pathname))
      gets.push(pathname);
  });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()).catch(() => {}));
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator('#boot-failure').waitFor({ state: 'attached' });

  async function runScripts() {
    release();
    await page.locator('script[data-drawn]').waitFor({ state: 'detached' });
    await page.waitForFunction(() =>
      Object.keys(globalThis.document.querySelector('main h1') ?? {}).some((key) =>
        key.startsWith('__react'),
      ),
    );
    await page.waitForLoadState('networkidle');
  }
  return Object.assign(page, { gets, runScripts });
}

test.each(
  ADDRESSES.map((address, index) => [
    address,
    index % 2 ? 'Pacific/Kiritimati' : 'Pacific/Pago_Pago',
  ]),
)('%s arrives drawn, and hydrates in %s with no error and no call', async (address, timezoneId) => {
  const page = await openEarly(await newContext({ timezoneId, locale: 'de-DE' }), address);
  const drawn = await page.locator('main h1').elementHandle();
  await page.runScripts();

  expect(page.record.errors).toEqual([]);
  expect(await drawn.evaluate((element) => element.isConnected)).toBe(true);
  expect(page.gets).toEqual([]);
});

test('no script is fetched until the page has been painted', async () => {
  const page = await openTab(await newContext());
  await page.addInitScript(() => {
    const { requestAnimationFrame } = globalThis;
    const painting = new Promise((resolve) => (globalThis.paint = resolve));
    globalThis.requestAnimationFrame = (work) => painting.then(() => requestAnimationFrame(work));
  });
  const hasRemote = () => Object.keys(globalThis).some((name) => name.startsWith('mfe_marketing'));

  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));

  await page.goto('/', { waitUntil: 'networkidle' });
  expect(scripts).toEqual([]);
  await page.evaluate(() => globalThis.paint());
  await page.waitForFunction(hasRemote, undefined, { polling: 50 });
});

test('the two main fonts are preloaded and fetched once, and a worker loads the locale data', async () => {
  const page = await openTab(await newContext());
  const fonts = [];
  page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    page.goto('/', { waitUntil: 'networkidle' }),
  ]);

  const preloaded = await page
    .locator('link[as=font]')
    .evaluateAll((links) => links.map(({ href }) => href));
  expect(preloaded).toHaveLength(2);
  expect(fonts).toEqual(preloaded);
  expect(worker.url()).toBe(`${site.url}/locale-worker.js`);
  expect(page.record.errors).toEqual([]);
});

test('with no script, the search form submits and a result leads to its profile', async () => {
  const page = await openTab(await newContext({ javaScriptEnabled: false }), '/find-talent');
  await page.getByLabel('What').fill('Jordan');
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  await page.waitForURL(/q=Jordan/);
  await page.locator(`main a[href="${PROFILE}"]`).click();
  await heading(page, /Jordan/);
});

test('what is typed and pressed before the scripts is kept, and outlasts a reload', async () => {
  const page = await openEarly(await newContext(), '/find-talent');
  await page
    .getByRole('button', { name: /^Shortlist/ })
    .first()
    .dblclick();
  await page.getByLabel('What').fill('golf day');
  await page.getByLabel('Where').fill('Lee');
  await page.runScripts();

  const shortlist = page.getByRole('region', { name: 'Shortlist' }).getByText('1 player');
  await shortlist.waitFor();
  await page.keyboard.type('ds');
  await page.getByRole('option', { name: 'Leeds', exact: true }).waitFor();
  await page.keyboard.press('Tab');
  await page.getByLabel('What').press('Enter');
  await page.waitForURL('/find-talent?q=golf+day&place=Leeds');

  await page.reload();
  await shortlist.waitFor();
  expect(page.record.errors).toEqual([]);
});

test('a button on the login page that is pressed early opens its form', async () => {
  const page = await openEarly(await newContext(), '/login');
  await page.getByRole('button', { name: 'Login with Email' }).click();
  await page.runScripts();
  expect(await page.locator('form:has([type=password])').getAttribute('method')).toBe('post');
});

test("someone signed in sees no visitor's page, and their calls start before any script, on a token that has run out", async () => {
  const context = await newContext();
  const first = await openTab(context);
  await logIn(first, 'player@demo.test');
  await first.goto('/robots.txt');
  await first.evaluate(() => {
    const { localStorage } = globalThis;
    localStorage.authSession = JSON.stringify({
      ...JSON.parse(localStorage.authSession),
      receivedAt: 0,
    });
  });

  for (const [address, call] of [
    ['/account', '/api/users/get'],
    [PROFILE, '/api/talent/athlete'],
  ]) {
    const page = await openEarly(context, address);
    while (!page.gets.includes(call)) await page.waitForEvent('request');
    expect(await page.getByRole('link', { name: 'Login' }).count()).toBe(0);
    await page.runScripts();

    expect(page.gets.filter((each) => each === call)).toHaveLength(1);
    expect(page.gets.filter((each) => each.endsWith('TenantStatus'))).toHaveLength(1);
    expect(await isSignedIn(page)).toBe(true);
    expect(page.record.errors).toEqual([]);
  }
});
