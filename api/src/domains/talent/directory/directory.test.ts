import { aRoute, registryOf } from '../../../delivery/releases/testing/builds';
import { startTestSite } from '../../../testing';
import { resetAfterEach } from '../../../testing/reset-after-each';
import { slugOf, townsNamed } from '../../catalogue';
import { allTowns } from '../../catalogue/places/gazetteer';
import { APPEARANCE, publish } from '../testing/publish';

const site = await startTestSite();
const { ship } = registryOf(site);
await ship('shell');
await ship('mfe-front', { routes: [aRoute('/talent/:sport'), aRoute('/talent/:sport/:town')] });

const at = (hourly) => [{ topicId: APPEARANCE, hourly }];
const ann = await publish(site, { person: { handle: 'ann', lastName: 'Ash' }, rates: at(80) });
await publish(site, { rates: at(120) });
await publish(site, { town: 'Bradford', travelMiles: 10, rates: at(250) });
await publish(site, { town: 'York', travelMiles: 5, sport: 'rugby-union' });
await publish(site, { town: 'Hull', travelMiles: 1000, rates: at(900) });
await resetAfterEach(site);

const get = (url) => site.app.inject({ url });
const sitemap = async () => (await get('/sitemap.xml')).body.match(/\/talent[^<]+/g);

test("a town's page has its own head, its players, and links to its neighbours", async () => {
  const { statusCode, body } = await get('/talent/rugby-league/leeds');
  const description =
    '3 rugby league athletes to book within 25 miles of Leeds. Starting prices run from £80 to £250.';

  expect(statusCode).toBe(200);
  expect(body).toContain('<title>Touchline - Rugby League athletes near Leeds</title>');
  expect(body).toContain(`<meta name="description" content="${description}">`);
  const { list, related } = await site
    .visitor()
    .call('GET /talent/directory', { sport: 'rugby-league', town: 'leeds' });
  expect(list).toContainEqual(
    expect.objectContaining({ handle: 'ann', town: 'Leeds', estimatePence: 8000 }),
  );
  expect(body).not.toContain('noindex');
  expect(related.flatMap(({ links }) => links.map(({ path }) => path))).toEqual([
    '/talent/rugby-league',
    '/talent/rugby-league/bradford',
    '/talent/rugby/leeds',
  ]);
  expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(body)[1])).toMatchObject({
    offers: { lowPrice: 80, highPrice: 250, offerCount: 3 },
    mainEntity: { itemListElement: { length: 3 } },
  });
});

test('another spelling names the one address as canonical', async () => {
  expect((await get('/talent/Rugby/LEEDS-west-yorkshire/')).body).toContain(
    '<link rel="canonical" href="http://localhost:3000/talent/rugby/leeds">',
  );
});

test('the sitemap has the pages with three players or more, each of which may be indexed', async () => {
  const listed = await sitemap();
  expect(listed).toEqual([
    ...['/talent/rugby-league', '/talent/rugby-league/leeds', '/talent/rugby-league/bradford'],
    ...['/talent/rugby', '/talent/rugby/leeds', '/talent/rugby/bradford', '/talent/rugby/york'],
  ]);
  for (const path of listed) expect((await get(path)).body).not.toContain('noindex');
});

test('a page leaves the index and the sitemap as soon as it has two players', async () => {
  await ann.call('POST /talent/setPaused', { paused: true });
  const { statusCode, body } = await get('/talent/rugby-league/leeds');

  expect([statusCode, body.includes('content="noindex"')]).toEqual([200, true]);
  expect(body).not.toContain('/athletes/ann');
  expect(await sitemap()).not.toContain('/talent/rugby-league/leeds');
});

test.each(['quidditch', 'golf/narnia', 'golf/newport', 'golf/wales', 'golf/ls1', 'golf/%00'])(
  '/talent/%s is a 404',
  async (path) => expect((await get(`/talent/${path}`)).statusCode).toBe(404),
);

test("every town's address finds that town again", () => {
  const lost = allTowns().filter(
    ({ label }) => townsNamed(slugOf(label))[0] !== townsNamed(label)[0],
  );
  expect(lost).toEqual([]);
});
