import assert from 'node:assert/strict';
import * as journeys from '../../drill/harness/journeys.js';
import { steadily } from '../../drill/harness/steadily.js';
import { createVisitor } from '../../drill/harness/visitor.js';

const PAGES = ['/', '/find-talent', '/login', '/community'];
const PLACES = ['Leeds', 'York', 'Hull', 'Bradford', 'Wakefield'];

/** About twenty requests a second, of the kinds that a real day brings. */
export async function startMixedLoad(site) {
  const anyone = createVisitor(site.url);
  const players = [await journeys.signUpPlayer(site)];
  const businesses = [await journeys.signUpBusiness(site)];
  const { apps } = await anyone('GET /releases/current');
  const files = Object.values(apps).flatMap(({ app, version, files: hashes }) =>
    Object.keys(hashes).map((file) => `/mfe/${app}/${version}/${file}`),
  );

  const inTurn = (list) => {
    let turn = 0;
    return () => list[turn++ % list.length];
  };
  const [page, file, place, player, business] = [PAGES, files, PLACES, players, businesses].map(
    inTurn,
  );
  async function get(path) {
    const response = await fetch(site.url + path);
    await response.arrayBuffer();
    assert.equal(response.status, 200, path);
  }
  async function post() {
    const author = players.at(-1);
    const { fileId, url } = await journeys.uploadPicture(author);
    await author.call('POST /posts/create', { text: 'Three points #matchday', fileId });
    await get(url);
  }

  return steadily({
    pages: [250, () => get(page())],
    profiles: [1000, () => get(`/athletes/${player().handle}`)],
    files: [200, () => get(file())],
    searches: [250, () => anyone('GET /talent/search', { place: place(), q: 'okafor' })],
    feeds: [500, () => player().call('GET /posts/feed')],
    inboxes: [500, () => business().call('GET /enquiries/list')],
    enquiries: [2000, () => journeys.enquire(businesses.at(-1), player())],
    logins: [2000, () => journeys.logIn(site, player())],
    players: [5000, async () => players.push(await journeys.signUpPlayer(site))],
    businesses: [10_000, async () => businesses.push(await journeys.signUpBusiness(site))],
    posts: [5000, post],
  });
}
