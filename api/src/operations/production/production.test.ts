import { DrizzleQueryError } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import { registryOf } from '../../delivery/releases/testing/builds';
import { aDrawingShell, drawnPages, PATIENT } from '../../delivery/rendering/testing/drawn-builds';
import { startTestSite } from '../../testing';
import { drainable } from './drain';
import { measure } from './metrics';
import { readProductionSettings } from './read-production-settings';
import { refuseDemoData } from './refuse-demo-data';

const CDN_URL = 'https://cdn.touchline.test';
const site = await startTestSite({
  ...PATIENT,
  CDN_URL: `${CDN_URL}/`,
  DRAIN_SECONDS: '0',
  LOG_LEVEL: 'silent',
});
const report = measure(site);
const stop = drainable({ ...site, close: async () => undefined });
const { deployer, publish, ship } = registryOf(site);
const get = (url, headers) => site.app.inject({ url, headers });

describe('settings', () => {
  const SAFE = {
    DATA_DIR: site.settings.DATA_DIR,
    PUBLIC_URL: 'https://touchline.test',
    TRUST_PROXY: '10.0.0.0/8',
    DATABASE_URL: 'postgres://127.0.0.1/touchline',
    SMTP_URL: 'smtp://127.0.0.1',
    MAIL_FROM: 'hello@club.test',
    SUPPORT_EMAIL: 'help@club.test',
    JWT_SECRET: randomBytes(32).toString('hex'),
  };
  const read = (env) => readProductionSettings({ ...SAFE, ...env });

  test.each([
    ['PUBLIC_URL', ''],
    ['PUBLIC_URL', 'http://touchline.test'],
    ['PUBLIC_URL', 'http://localhost.touchline.test'],
    ['DATABASE_URL', ' '],
    ['MAIL_FROM', undefined],
    ['SUPPORT_EMAIL', undefined],
    ['TRUST_PROXY', undefined],
    ['TRUST_PROXY', '10.0.0.1, ::/0'],
    ['JWT_SECRET', 'ab'.repeat(20)],
    ['TWO_STEP_KEY', 'please-change-me-before-going-live'],
    ['RELEASE_TOKEN', SAFE.JWT_SECRET],
    ['S3_BUCKET', 'with-no-release-token'],
    ['HOST_TWO_STEP_REQUIRED', 'false'],
    ['DEMO_DATA', 'true'],
    ['CDN_URL', 'http://cdn.touchline.test'],
    ['CDN_URL', 'https://cdn.touchline.test/files'],
    ['CDN_URL', 'cdn.touchline.test'],
    ['STRIPE_API_URL', 'http://127.0.0.1:12111'],
  ])('%s is refused by name as %j', (name, value) => {
    expect(() => read({ [name]: value })).toThrow(
      expect.objectContaining({ name: 'StartupError', message: expect.stringContaining(name) }),
    );
  });

  test('a real site passes, and so does a rehearsal on loopback with no certificate', () => {
    expect(read().PUBLIC_URL).toBe(SAFE.PUBLIC_URL);
    expect(read({ PUBLIC_URL: 'http://localhost:3000', TRUST_PROXY: '' }).PORT).toBe(3000);
  });

  test("the demo's host is refused, and any other is not", async () => {
    await site.host();
    await refuseDemoData(site.db);
    await site.host({ email: 'host@demo.test' });
    await expect(refuseDemoData(site.db)).rejects.toThrow('holds demo data');
  });
});

test("a reply carries its proxy's request id, or else a new one", async () => {
  const idOf = async (url, id) =>
    (await get(url, id && { 'x-request-id': id })).headers['x-request-id'];
  for (const url of ['/api/health', '/api/nothing', '/%zz']) {
    expect(await idOf(url, 'from-the-proxy')).toBe('from-the-proxy');
  }
  expect(await idOf('/api/health', '"}{"forged":1')).toMatch(/^[0-9a-f-]{36}$/);
  expect(await idOf('/api/health')).not.toBe(await idOf('/api/health'));
});

test("metrics count by a route's pattern, and show the mail that waits", async () => {
  await site.deliverMail();
  await site.visitor().call('POST /auth/verifyAccount', { email: 'waiting@touchline.test' });
  await get('/media/a-private-id');
  const lines = (await report()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'http_request_duration_seconds_count{method="GET",route="/media/:id",code="404"} 1',
      'touchline_database_up 1',
      'touchline_mail_waiting 1',
    ]),
  );
  expect(lines.join()).not.toContain('a-private-id');
});

test('metrics count the pages that were drawn, were cached and were left to the browser', async () => {
  await ship('shell', aDrawingShell());
  await ship('mfe-drawn', drawnPages({ '/drawn': `'drawn'` }));
  for (const cookie of ['', '', 'touchline_session_3000=a']) await get('/drawn', { cookie });
  expect((await report()).split('\n')).toEqual(
    expect.arrayContaining(
      Object.entries({ drawn: 1, cached: 1, session: 1, failed: 0 }).map(
        ([outcome, count]) => `touchline_pages_total{outcome="${outcome}"} ${count}`,
      ),
    ),
  );
});

test('metrics give the Web Vitals of live versions, in seconds', async () => {
  const version = await ship('shell');
  const { ticket } = await site.visitor().call('GET /releases/current');
  const versions = [{ app: 'shell', version, lcp: 1800, cls: 0.05 }];
  await site.visitor().call('POST /releases/reportVitals', { ticket, versions });
  const lines = async () => (await report()).split('\n').filter((line) => line.includes(version));

  expect(await lines()).toEqual([
    `touchline_web_vital_p75{app="shell",version="${version}",vital="lcp"} 1.8`,
    `touchline_web_vital_p75{app="shell",version="${version}",vital="cls"} 0.05`,
    `touchline_web_vital_browsers{app="shell",version="${version}",vital="lcp"} 1`,
    `touchline_web_vital_browsers{app="shell",version="${version}",vital="cls"} 1`,
  ]);
  await ship('shell');
  expect(await lines()).toEqual([]);
});

test('a CDN is named in the document and its policy, and its copies can be checked', async () => {
  const path = `/mfe/shell/${await ship('shell')}/entry.js`;
  const page = await get('/error');
  expect(page.body).toContain(`data-cdn="${CDN_URL}"`);
  expect(page.body).toMatch(new RegExp(`src="${CDN_URL}${path}" integrity="[^"]+" crossorigin`));
  expect(page.headers['content-security-policy']).toContain(`script-src 'self' ${CDN_URL} `);
  expect((await get(path, { 'accept-encoding': 'br;q=0, GZIP' })).headers).toMatchObject({
    'access-control-allow-origin': '*',
    'content-encoding': 'gzip',
  });
});

describe('an outage', () => {
  const refused = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });

  test('of the file store is not taken for damage to a release', async () => {
    await ship('shell');
    const versions = { 'mfe-later': await publish('mfe-later') };
    jest.spyOn(site.context.storage, 'getBytes').mockRejectedValueOnce(refused);
    expect((await deployer.send('POST /releases/release', { versions })).http).toBe(503);
    await deployer.call('POST /releases/release', { versions });
  });

  test.each([
    [refused, 503],
    [new Error('Connection terminated unexpectedly'), 503],
    [Object.assign(new Error('the database system is starting up'), { code: '57P03' }), 503],
    [Object.assign(new Error('syntax error'), { code: '42601' }), 500],
  ])('of the database is told from a fault in a query (%#)', async (cause, http) => {
    const select = jest.spyOn(site.db, 'select').mockImplementation(() => {
      throw new DrizzleQueryError('select', [], cause);
    });
    const { statusCode } = await get('/api/releases/withdrawn');
    select.mockRestore();
    expect(statusCode).toBe(http);
  });
});

test('a draining server fails its health check and sheds connections, but still answers', async () => {
  await stop();
  expect((await get('/api/health')).statusCode).toBe(503);
  const { statusCode, headers } = await get('/api/configuration');
  expect([statusCode, headers.connection]).toEqual([200, 'close']);
});
