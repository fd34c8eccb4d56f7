import { startTestSite } from '../../testing';
import { resetAfterEach } from '../../testing/reset-after-each';
import { aRoute, registryOf } from '../releases/testing/builds';
import { renderDocument } from './render-document';

const site = await startTestSite();
const { ship } = registryOf(site);
const get = (url, cookies) => site.app.inject({ url, cookies });
const beforeAnyRelease = await get('/');

const shell = await ship('shell');
const front = await ship('mfe-front', {
  routes: [
    aRoute('/', { title: 'Home', description: 'Find & book "athletes"' }),
    aRoute('*'),
    aRoute('/athletes/:handle'),
    aRoute('/invitation/:key'),
  ],
});
const account = await ship('mfe-account', {
  routes: [aRoute('/account/organisation/payments', { access: 'signed-in' })],
});
await resetAfterEach(site);

test('a site with no shell yet asks for a moment', () => {
  expect(beforeAnyRelease.statusCode).toBe(503);
});

test("the document is never cached, and preloads its own route's files and no others", async () => {
  const { statusCode, headers, body } = await get('/Account/organisation/payments/?tab=1');
  expect([statusCode, headers['cache-control']]).toEqual([200, 'no-store']);
  expect([...body.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path)).toEqual([
    '/icon-192.png',
    '/site.webmanifest',
    `/mfe/shell/${shell}/entry.js`,
    `/mfe/mfe-account/${account}/entry.js`,
    `/mfe/mfe-account/${account}/page.js`,
  ]);
});

test("the document lists the files of its own page's app, and the others' can be kept for good", async () => {
  const { apps } = JSON.parse(/release-map"[^>]*>(.*?)<\/script>/.exec((await get('/')).body)[1]);
  expect(Object.keys(apps).filter((app) => apps[app].files)).toEqual(['shell', 'mfe-front']);
  expect(apps['mfe-account'].routes).toMatchObject([{ path: '/account/organisation/payments' }]);

  const listing = await get(`/api/releases/files?app=mfe-account&version=${account}`);
  expect(listing.headers['cache-control']).toContain('immutable');
  expect(listing.json().data.files['page.js']).toMatch(/^sha256-/);

  const missing = await get('/api/releases/files?app=mfe-account&version=000000000000');
  expect([missing.statusCode, missing.headers['cache-control']]).toEqual([404, 'no-store']);
});

test('a public page carries its title and description, and a link with a key is never listed', async () => {
  const { body } = await get('/');
  expect(body).toContain('<title>Touchline - Home</title>');
  expect(body).toContain(
    '<meta property="og:description" content="Find &amp; book &#34;athletes&#34;">',
  );

  const invitation = (await get('/invitation/secret-key')).body;
  expect(invitation).toContain('content="noindex"');
  expect(invitation).not.toContain('secret-key');
});

test("people's text cannot become markup in the document", () => {
  const text = '</script><b>"x';
  const html = renderDocument({
    map: { apps: {}, ticket: text },
    page: {
      title: text,
      description: text,
      jsonLd: { name: text },
    },
    requests: { visitor: [text], signedIn: [] },
    data: { replies: { [text]: text } },
  });
  expect(html).not.toContain('<b>');
  expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)[1])).toEqual({ name: text });
});

test.each(['/no/such/page', '/athletes/nobody_here'])(
  '%s is the document, with a 404',
  async (path) => {
    const { statusCode, body } = await get(path);
    expect([statusCode, body.slice(0, 15)]).toEqual([404, '<!doctype html>']);
  },
);

test.each([
  '/missing.js',
  '/api/missing',
  '/mfe/shell',
  `/mfe/mfe-front/${front}/missing.js`,
  `/mfe/mfe-front/${front}/constructor`,
  '/mfe/mfe-front/000000000000/page.js',
])('%s is a plain 404 that is not cached', async (path) => {
  const { statusCode, headers } = await get(path);
  expect([statusCode, headers['cache-control']]).toEqual([404, 'no-store']);
  expect(headers['content-type']).not.toContain('html');
});

test('the policy allows no inline code but the browser check and the boot script, and no framing', async () => {
  const policy = (await get('/')).headers['content-security-policy'];
  expect(policy).toMatch(/script-src 'self'( 'sha256-[\w+/=]+'){2};/);
  expect(policy).toContain("frame-ancestors 'none'");
  expect(policy).not.toContain('unsafe');
});

test('robots.txt names the sitemap, which lists the described pages', async () => {
  expect((await get('/robots.txt')).body).toContain('Sitemap: http://localhost:3000/sitemap.xml');
  expect((await get('/sitemap.xml')).body.match(/(?<=<loc>)[^<]+/g)).toEqual([
    'http://localhost:3000/',
  ]);
});

test('a new shell sets the client version, and a browser in which it broke gets the one before', async () => {
  const newer = await ship('shell', { packageVersion: '0.1.0' });
  const configuration = await get('/api/configuration');
  expect([
    configuration.headers['x-client-version'],
    configuration.json().data.appClientVersion,
  ]).toEqual(['0.1.0', '0.1.0']);

  expect((await get('/')).body).toContain(`src="/mfe/shell/${newer}/`);
  expect((await get('/', { brokenShell: newer })).body).toContain(`src="/mfe/shell/${shell}/`);
});
