import { setTimeout } from 'node:timers/promises';
import { scratchCheckout } from '../scratch-checkout.js';
import { startSite } from '../site-process.js';
import { heading, launchChromium, navigate, openTab } from './open-browser.js';

const checkout = scratchCheckout();
const site = await startSite({
  cwd: checkout.root,
  args: ['dev', 'auth'],
  env: { DEMO_DATA: 'false' },
});
const browser = await launchChromium();
afterAll(() => Promise.all([browser.close(), site.stop()]).then(checkout.remove));

test('an edit shows inside the whole site, with no reload and the form as it was', async () => {
  const page = await openTab(await browser.newContext({ baseURL: site.url }), '/community');
  await heading(page, 'Community');
  await navigate(page, '/login');
  await page.getByRole('button', { name: 'Login with Email' }).click();
  await page.getByLabel(/^Email/).fill('half-typed@');

  checkout.edit('mfe-auth/src/login/login-page.tsx', (text) =>
    text.replace('Player Login', 'Edited Login'),
  );
  await heading(page, 'Edited Login');
  expect(await page.getByLabel(/^Email/).inputValue()).toBe('half-typed@');
  expect(page.record).toEqual({ errors: [], documents: 1 });
});

test('an edit to what the server loads restarts the API', async () => {
  checkout.edit('shared/contracts/unused.ts', () => 'export {};');
  while (!/API restarted|API did not start/.test(site.output())) await setTimeout(100);

  expect(site.output()).toContain('API restarted.');
  expect((await fetch(`${site.url}/api/health`)).status).toBe(200);
});

test('a page is drawn on the server with the code as it is now, and hydrates', async () => {
  checkout.edit('mfe-auth/src/login/login-page.tsx', (text) =>
    text.replace(/(Player|Edited) Login/, 'Drawn Login'),
  );
  const context = await browser.newContext({ baseURL: site.url });
  const headers = { accept: 'text/html' };
  while (
    !(await (await context.request.get('/login', { headers })).text()).includes('Drawn Login</h1>')
  )
    await setTimeout(100);

  const page = await openTab(context, '/login');
  await page.getByRole('button', { name: 'Login with Email' }).click();
  await page.getByLabel(/^Email/).waitFor();
  expect(page.record.errors).toEqual([]);
});
