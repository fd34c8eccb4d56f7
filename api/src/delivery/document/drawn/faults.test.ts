import { MINUTE } from '@touchline/shared/contracts';
import { post } from '../../../domains/posts/testing/posting';
import { publish } from '../../../domains/talent/testing/publish';
import { createSite } from '../../../operations/create-site';
import { startTestSite } from '../../../testing';
import { registryOf } from '../../releases/testing/builds';
import { aDrawingShell, drawnPages, openPage, PATIENT } from '../../rendering/testing/drawn-builds';

const site = await startTestSite({ ...PATIENT, RENDER_CACHE_MB: '1', RENDER_CACHE_SECONDS: '600' });
const { ship } = registryOf(site);
const reading = (request) => `read(${request}).then(() => '')`;
await ship('shell', aDrawingShell());
await ship(
  'mfe-front',
  drawnPages({
    '/': reading(`'/talent/search?pageSize=12'`),
    '/find-talent': reading(`'/talent/search'`),
    '/community': reading(`'/posts/list'`),
    '/talent/:sport': reading(`'/talent/directory?sport=rugby-league'`),
    '/athletes/:handle': reading(`'/talent/athlete?handle=' + address.split('/')[2]`),
    '/long': `'x'.repeat(50_000)`,
    '/crash': `address.includes('?') ? new Promise(() => setTimeout(() => window)) : 'fine'`,
  }),
);

// A second process has its own cache and renderer, and shares only the database and the files.
const db = Object.create(site.db, { close: { value: async () => undefined } });
const other = await createSite(
  { ...site.settings },
  { db, clock: site.clock, inBackground: false },
);
afterAll(() => other.app.close());
const host = await site.host();

test.each([
  ['paused', (player) => player.call('POST /talent/setPaused', { paused: true })],
  ['hidden', ({ tenant }) => host.call('POST /talent/moderate', { id: tenant.id, hidden: true })],
])(
  'a %s profile is gone from every cached page of another process at once',
  async (word, remove) => {
    const handle = `ann_${word}`;
    const player = await publish(site, { person: { handle } });
    await post(player);
    const paths = [
      '/',
      '/find-talent?q=a',
      '/community',
      '/talent/rugby-league',
      `/athletes/${handle}`,
    ];
    const shown = (path) =>
      path === '/community' ? `/athletes/${handle}` : `"handle":"${handle}"`;

    for (const path of paths) {
      await openPage(other, path);
      const { outcome, body } = await openPage(other, path);
      expect([path, outcome, body.includes(shown(path))]).toEqual([path, 'cached', true]);
    }
    await remove(player);
    for (const path of paths) {
      const { outcome, body } = await openPage(other, path);
      expect([path, outcome, body.includes(shown(path))]).toEqual([path, 'drawn', false]);
    }
  },
);

test('a deleted post is gone at once, and the sweep does not bring it back', async () => {
  const player = await site.player();
  const { id } = await post(player, 'Said in haste');
  await site.advance(20 * MINUTE);
  expect((await openPage(other, '/community')).body).toContain('Said in haste');

  await player.call('DELETE /posts/delete', { id });
  await site.advance(9 * MINUTE);
  expect((await openPage(other, '/community')).body).not.toContain('Said in haste');
});

test('varied addresses push one another out of the cache, and never a main page', async () => {
  const outcomeOf = async (path) => (await openPage(site, path)).outcome;
  await outcomeOf('/long');
  for (let index = 0; index < 25; index++) await outcomeOf(`/long?q=${index}`);
  expect(await outcomeOf('/long')).toBe('cached');
  expect(await outcomeOf('/long?q=24')).toBe('cached');
  expect(await outcomeOf('/long?q=0')).toBe('drawn');
});

test('a renderer that crashes is replaced, and the route to blame rests for a while', async () => {
  expect(await openPage(site, '/crash?now=1')).toMatchObject({
    statusCode: 200,
    outcome: 'failed',
  });

  let page;
  do page = await openPage(site, '/long?after=crash');
  while (page.outcome === 'unavailable' && page.statusCode === 200);
  expect(page.outcome).toBe('drawn');

  expect((await openPage(site, '/crash')).outcome).toBe('failed');
  site.clock.advance(MINUTE);
  expect((await openPage(site, '/crash')).html).toBe('fine');
});
