import { scratchCheckout } from '../scratch-checkout.js';
import { ALWAYS_DRAWN, startSite } from '../site-process.js';
import { heading, launchChromium, openTab } from './open-browser.js';

const checkout = scratchCheckout();
const site = await startSite({
  cwd: checkout.root,
  env: { ...ALWAYS_DRAWN, RENDERER_HANG_MS: '20000' },
  copyOf: process.env.SEEDED_DEMO,
});
const browser = await launchChromium();
const open = async (path, options) =>
  openTab(await browser.newContext({ baseURL: site.url, ...options }), path);
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), site.stop()]).then(checkout.remove));

const touchline = (...args) => checkout.touchline(site.env, ...args);
const read = async (request) => (await (await fetch(`${site.url}/api${request}`)).json()).data;
const { apps } = await read('/releases/current');
const [club] = (await read('/talent/searchTeams')).list;

const SAMPLES = {
  ':handle': 'jordan_demo',
  ':guid': club.guid,
  ':sport': 'football',
  ':town': 'leeds',
  '*': '/nowhere',
};
const ADDRESSES = Object.values(apps)
  .flatMap(({ routes }) => routes.filter(({ serverRendered }) => serverRendered))
  .map(({ path }) => path.replace(/:\w+|\*/g, (parameter) => SAMPLES[parameter]));

/** The apps' classes that are on the page, but in none of the stylesheets that the policy let through. */
const unstyledClasses = (page) =>
  page.evaluate(() => {
    const { document } = globalThis;
    const css = [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .map(({ cssText }) => cssText)
      .join();
    const names = [...document.querySelectorAll('[class]')].flatMap(({ classList }) => [
      ...classList,
    ]);
    return [...new Set(names)].filter((name) => /^(shell|mfe)_/.test(name) && !css.includes(name));
  });

test.each(ADDRESSES)('%s has its content and its styles with JavaScript off', async (address) => {
  const page = await open(address, { javaScriptEnabled: false });
  await heading(page);
  // An endless list ends in a placeholder for its next page, but none may stand in for the content.
  for (const placeholder of await page.locator('main').getByText('Loading').all())
    expect((await placeholder.boundingBox()).y).toBeGreaterThan(page.viewportSize().height);
  expect(await unstyledClasses(page)).toEqual([]);
  expect(page.record.errors.filter((error) => !error.includes('404'))).toEqual([]);
});

test("a new remote with a library's CSS opts in with one field, and is refused once it throws", async () => {
  const PAGE = 'mfe-fixtures/src/fixtures/fixtures-page.tsx';
  await touchline('new', 'fixtures', '--no-install');
  checkout.edit('mfe-fixtures/src/fixtures/routes.ts', (text) =>
    text.replace(/\/\/ .*add: (.*)/, '$1,'),
  );
  checkout.edit('mfe-fixtures/library.css', () => 'p { font-style: italic }');
  checkout.edit(PAGE, (text) => `import '../../library.css';\n${text}`);
  await touchline('deploy', 'fixtures');

  const still = await open('/fixtures', { javaScriptEnabled: false });
  const greeting = still.getByText('Hello, visitor.');
  expect(await greeting.evaluate((p) => globalThis.getComputedStyle(p).fontStyle)).toBe('italic');
  expect(await unstyledClasses(still)).toEqual([]);

  const running = await open('/fixtures');
  await running.waitForFunction(
    () => Object.keys(globalThis.document.querySelector('h1')).length > 0,
  );
  expect(running.record.errors).toEqual([]);

  checkout.edit(PAGE, (text) => text.replace('Hello,', 'Hello {window.innerWidth},'));
  const { stderr } = await touchline('deploy', 'fixtures').catch((error) => error);
  expect(stderr).toMatch(/drew \/fixtures. ReferenceError: window is not defined\n.*FixturesPage/);
});
