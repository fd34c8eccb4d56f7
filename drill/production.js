import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { heading, launchChromium, openTab } from '../platform/testing/browser/open-browser.js';
import { touchline } from './harness/api-process.js';
import { startCluster, startFrontDoor, startServices } from './harness/cluster.js';
import { until } from './harness/until.js';
import { createVisitor } from './harness/visitor.js';

async function checkEncodings({ url, apis }) {
  const { shell } = (await createVisitor(url)('GET /releases/current')).apps;
  const file = `${url}/mfe/shell/${shell.version}/${shell.entry[0]}`;
  const answers = { 'gzip, br': 'br', 'gzip, br;q=0': 'gzip', identity: null, BR: 'br' };
  const bodies = new Set();
  for (const [accepted, encoding] of [...Object.entries(answers), ...Object.entries(answers)]) {
    const response = await fetch(file, { headers: { 'accept-encoding': accepted } });
    assert.equal(response.headers.get('content-encoding'), encoding);
    assert.match(response.headers.get('vary'), /accept-encoding/i);
    bodies.add(await response.text());
  }
  assert.equal(bodies.size, 1);

  const name =
    'http_request_duration_seconds_count{method="GET",route="/mfe/:app/:version/:file",code="200"}';
  const [one, other] = await Promise.all(apis.map(async (api) => (await api.metric(name)) || 0));
  assert.equal(one + other, 3, 'The API should be asked once for each encoding');
}

async function checkCdn({ url }, cdn) {
  const browser = await launchChromium();
  try {
    const page = await openTab(await browser.newContext());
    const files = [];
    page.on('request', (request) => request.url().includes('/mfe/') && files.push(request.url()));
    await page.goto(`${url}/find-talent`);
    await heading(page);
    await page.locator('a[href="/login"]').first().click();
    await heading(page, 'Player Login');
    await page.waitForLoadState('networkidle');

    assert.deepEqual(page.record.errors, []);
    const strays = files.filter((file) => !file.startsWith(cdn));
    assert.deepEqual(strays, []);
    assert.deepEqual(files, [...new Set(files)], 'A file was fetched twice');
    assert.equal(await page.locator('script[src]:not([integrity^=sha])').count(), 0);
    return `${files.length} files`;
  } finally {
    await browser.close();
  }
}

/** A new production site from its first release, as visitors and operators meet it. */
export default async function (check) {
  const services = await startServices();
  const cdnPort = await getPort();
  const CDN_URL = `http://127.0.0.1:${cdnPort}`;
  const site = await startCluster(services, { CDN_URL });
  const [first] = site.apis;
  // A CDN is a cache at another address, as a second nginx is.
  const cdn = await startFrontDoor(cdnPort, site.apis);

  await check('A new site serves pages once touchline deploy has run', async () => {
    assert.equal((await fetch(site.url)).status, 503);
    const remote = { TOUCHLINE_URL: site.url, TOUCHLINE_TOKEN: site.settings.RELEASE_TOKEN };
    assert.match(await touchline(remote, 'deploy'), /Release 1 is live/);
    assert.equal((await fetch(site.url)).status, 200);
  });
  await check('It has no sandbox or demo login, and its metrics are not public', async () => {
    for (const path of ['/sandbox/inbox', '/metrics', '/api/metrics']) {
      assert.equal((await fetch(site.url + path)).status, 404, path);
    }
    const login = { email: 'host@demo.test', password: 'Demo-pass1!' };
    await assert.rejects(createVisitor(site.url)('POST /auth/login', login), /answered 4/);
    assert.equal(await first.metric('touchline_database_up'), 1);
  });
  await check("One request id is in the reply, the API's log and nginx's log", async () => {
    const idOf = async (path) => (await fetch(site.url + path)).headers.get('x-request-id');
    const id = await idOf('/api/health');
    assert.match(id, /^[0-9a-f]{32}$/);
    await until(() => assert(site.apis.some((api) => api.output().includes(id))), 5);

    const failures = readFileSync(join(site.nginx.folder, 'failures.log'), 'utf8');
    const { reqId } = JSON.parse(failures.split('\n')[0]);
    assert(site.apis.some((api) => api.output().includes(reqId)));
  });
  await check('nginx caches an app file once for each encoding', () => checkEncodings(site));
  await check('A browser loads every app file from the CDN, checked', () =>
    checkCdn(site, CDN_URL),
  );

  await Promise.all([site.stop(), cdn.stop()]);
  await services.stop();
}
