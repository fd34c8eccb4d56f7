import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { publish } from '../../../domains/talent/testing/publish';
import { startTestSite } from '../../../testing';
import { resetAfterEach } from '../../../testing/reset-after-each';
import { aRoute, registryOf } from '../../releases/testing/builds';
import {
  aDrawingShell,
  aDrawnFill,
  drawnPages,
  openPage,
  PATIENT,
} from '../../rendering/testing/drawn-builds';

const site = await startTestSite({ ...PATIENT, CDN_URL: 'https://cdn.example.test' });
const { deployer, publish: publishApp, ship } = registryOf(site);
const open = (url, options) => openPage(site, url, options);
const usual = { ...site.settings };

const shell = await ship('shell', aDrawingShell());
const front = await ship('mfe-front', {
  slots: ['page'],
  ...drawnPages({
    '/': `configuration.siteName`,
    '/echo': `JSON.stringify([address, map.ticket, map.flags?.values])`,
    '/find-talent': `(await read('/talent/search')).list.length`,
    '/ask': `get(new URLSearchParams(address.split('?')[1]).get('for') ?? '/health').then(({ httpStatus }) => httpStatus, () => 'left')`,
    '/fault': `address.includes('throw') ? window : address.includes('slow') ? new Promise((done) => setTimeout(done, 300, 'slow')) : 'fine'`,
    '*': `'no page'`,
  }),
});
await ship('mfe-auth', drawnPages({ '/login': 'address' }, { access: 'guest' }));
await resetAfterEach(site);
afterEach(() => void Object.assign(site.settings, usual));
// No test is given a page that an earlier one left in the cache.
let tests = 0;
beforeEach(() => void (site.settings.FIGURE_TIME = `${++tests} mins`));

describe('a drawn document', () => {
  it('holds the page and its stylesheets, each allowed by hash, and keeps its scripts for later', async () => {
    const { statusCode, headers, body, html, data } = await open('/');
    expect([statusCode, headers['cache-control'], html]).toEqual([200, 'no-store', 'Touchline']);
    expect(data).toMatchObject({
      configuration: { siteName: 'Touchline' },
      drawing: { address: '/' },
    });

    const sheets = [...body.matchAll(/<style(?: data-href="(.*?)")?>(.*?)<\/style>/g)];
    expect(sheets.map(([, href, css]) => [href, css])).toEqual([
      [`https://cdn.example.test/mfe/shell/${shell}/main.css`, 'body{margin:0}'],
      [
        `https://cdn.example.test/mfe/mfe-front/${front}/page.css`,
        '.page{content:"<\\/style>";background:url(https://cdn.example.test/mfe/a.png)}',
      ],
      [undefined, '#root{color:red}'],
    ]);
    const hashes = sheets.map(
      ([, , css]) => `'sha256-${createHash('sha256').update(css).digest('base64')}'`,
    );
    expect(headers['content-security-policy']).toContain(
      `style-src 'self' https://cdn.example.test ${hashes.join(' ')};`,
    );
    expect(headers['content-security-policy']).not.toContain('unsafe');

    const [before, held, after] = body.split(/<\/?template.*?>/);
    const filesIn = (tag) =>
      held.match(tag).map((html) => /[\w-]+\/\w+\/\w+\.\w+(?=")/.exec(html)[0]);
    expect(before + after).not.toMatch(/<script[^>]* src=|rel="(stylesheet|preload)"/);
    expect(filesIn(/<script defer.*/g)).toEqual([`shell/${shell}/entry.js`]);
    expect(filesIn(/<link rel="preload".*/g)).toEqual([
      `shell/${shell}/entry.js`,
      `mfe-front/${front}/entry.js`,
      `mfe-front/${front}/page.js`,
    ]);
  });

  it('is the same compressed, and keeps the status of a missing page', async () => {
    const plain = await open('/no/such/page');
    const zipped = await site.app.inject({
      url: '/no/such/page',
      headers: { 'accept-encoding': 'br, gzip' },
    });
    const withoutTicket = (text) => text.replace(/"ticket":"[\w-]+\.[\w-]+\.[\w-]+"/, '');
    expect([plain.statusCode, zipped.statusCode, plain.html]).toEqual([404, 404, 'no page']);
    expect(zipped.headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
    expect(withoutTicket(gunzipSync(zipped.rawPayload).toString())).toBe(withoutTicket(plain.body));
  });

  it("keeps people's text as text in its data", async () => {
    const teamName = '</script><!--<script>$& é';
    await publish(site, { team: teamName });
    const { body, data } = await open('/find-talent');
    expect(data.drawing.queries[0].data.list).toMatchObject([{ teamName }]);
    expect(body).not.toContain('<!--');
  });

  it('is shared between spellings of an address, but has each visitor’s own ticket', async () => {
    const first = await open('/echo?b=2&a=1&utm_source=mail');
    const second = await open('/echo/?a=1&c=&b=2');
    expect([first.outcome, second.outcome]).toEqual(['drawn', 'cached']);
    expect(JSON.parse(second.html)).toEqual(['/echo?a=1&b=2', '', null]);
    expect(second.map.ticket).not.toBe(first.map.ticket);
    expect(second.body).not.toContain(first.map.ticket);

    site.clock.advance(31_000);
    expect((await open('/echo?a=1&b=2')).outcome).toBe('drawn');
  });

  it('is not kept when a link to a way in holds anything', async () => {
    for (let time = 0; time < 2; time++)
      expect((await open('/login?email=a%40b.test')).outcome).toBe('drawn');
  });

  it.each([
    ['/talent/options', '200'],
    ['/talent/athlete?handle=nobody', '404'],
    ...[
      '/users/get',
      '/users/handleExists?handle=ann',
      '/releases/current',
      '/services/mfe-a/b',
      '/health/../users/get',
    ].map((request) => [request, 'left']),
  ])(
    'asks for %s only if it is public, unlimited and the same for all',
    async (request, answer) => {
      expect((await open(`/ask?for=${encodeURIComponent(request)}`)).html).toBe(answer);
    },
  );
});

describe('the browser is left to draw', () => {
  const firstCalls = [
    { call: 'GET /talent/options' },
    { call: 'GET /users/handleExists', input: { handle: 'ann' } },
  ];
  const startedBy = ({ body }) =>
    JSON.parse(/data-requests="(.*?)"/.exec(body)[1].replaceAll('&#34;', '"'));

  it('a version with no server bundle, whose first replies the document brings', async () => {
    await ship('mfe-old', { routes: [aRoute('/old', { serverRendered: true, firstCalls })] });
    const page = await open('/old');
    expect([page.outcome, page.html]).toEqual(['no-bundle', undefined]);
    expect(page.data.replies).toEqual({
      '/talent/options': { httpStatus: 200, body: expect.any(Object) },
    });
    expect(startedBy(page).visitor).toEqual(['/users/handleExists?handle=ann']);
  });

  it("for a session, which is given none of a visitor's replies", async () => {
    await ship('mfe-new', drawnPages({ '/new': `'new'` }, { firstCalls }));
    await open('/new');
    const page = await open('/new', { cookies: { touchline_session_3000: 'a' } });
    expect([page.outcome, page.html, page.data.replies]).toEqual(['session', undefined, {}]);
    expect(startedBy(page).signedIn).toContain('/talent/options');
  });

  it('when drawing is switched off', async () => {
    site.settings.SERVER_RENDERING = false;
    expect(await open('/')).toMatchObject({ statusCode: 200, outcome: 'off', html: undefined });
  });

  it('a page that throws, and no other', async () => {
    expect(await open('/fault?throw=1')).toMatchObject({
      statusCode: 200,
      outcome: 'failed',
      html: undefined,
    });
    expect((await open('/fault')).html).toBe('fine');
  });

  it('a page that is late, which is there for a later visitor', async () => {
    site.settings.RENDER_WAIT_MS = 1;
    let page = await open('/fault?slow=1');
    expect([page.outcome, page.html]).toEqual(['slow', undefined]);
    while (page.outcome === 'slow') page = await open('/fault?slow=1');
    expect(page.html).toBe('slow');
  });

  it('searches beyond those being drawn, while the main pages go on', async () => {
    const flood = Array.from({ length: 30 }, (_, index) => open(`/fault?slow=${index}`));
    const [home, ...searches] = await Promise.all([open('/'), ...flood]);
    expect(home.outcome).toBe('drawn');
    expect(new Set(searches.map(({ outcome }) => outcome))).toEqual(new Set(['drawn', 'busy']));
  });
});

describe('a drawn page follows', () => {
  const team = (text) => drawnPages({ '/team': `'${text}'` });

  it('a release, a canary and a rollback', async () => {
    await ship('mfe-team', team('first'));
    expect((await open('/team')).html).toBe('first');
    const canary = await ship('mfe-team', team('second'), { percent: 50 });

    const pages = [];
    for (let visitor = 0; visitor < 40; visitor++) pages.push(await open('/team'));
    const seen = pages.map(({ html, map }) => `${html} ${map.apps['mfe-team'].version === canary}`);
    expect(new Set(seen)).toEqual(new Set(['first false', 'second true']));

    await deployer.call('POST /releases/promote', {});
    expect((await open('/team')).html).toBe('second');
    await deployer.call('POST /releases/rollback', { app: 'mfe-team' });
    expect((await open('/team')).html).toBe('first');
  });

  it('a preview, for its holder alone', async () => {
    const version = await publishApp('mfe-team', aDrawnFill(`' and a fill'`));
    const { url } = await deployer.call('POST /releases/preview', { app: 'mfe-team', version });
    const [{ name, value }] = (await site.app.inject(new URL(url).pathname)).cookies;

    const previewed = await open('/', { cookies: { [name]: value } });
    expect(previewed.html).toBe('Touchline and a fill');
    expect(previewed.map.apps['mfe-team'].files).toBeDefined();
    expect((await open('/')).html).toBe('Touchline');
  });

  it('flags and settings', async () => {
    for (const percent of [100, 0]) {
      await deployer.call('POST /releases/setFlag', { name: 'mfe-front.new', percent });
      expect(JSON.parse((await open('/echo')).html)[2]).toEqual({ 'mfe-front.new': percent > 0 });
    }
    await open('/');
    site.settings.SITE_NAME = 'Renamed';
    expect((await open('/')).html).toBe('Renamed');
  });

  it('the fallback to an earlier shell', async () => {
    const newer = await ship('shell', aDrawingShell('body{margin:1px}'));
    expect((await open('/')).body).toContain('body{margin:1px}');
    expect((await open('/', { cookies: { brokenShell: newer } })).body).toContain('body{margin:0}');
  });
});
