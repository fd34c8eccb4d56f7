import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { RENDERING_HEADER } from '@touchline/api/delivery/document';
import getPort from 'get-port';
import {
  heading,
  launchChromium,
  logIn,
  openTab,
} from '../platform/testing/browser/open-browser.js';
import { ALWAYS_DRAWN, ROOT, startSite } from '../platform/testing/site-process.js';
import { touchline } from './harness/api-process.js';
import { newTeam } from './harness/new-team.js';
import { launchOwned } from './harness/scratch.js';
import { shellWith, userEnv } from './harness/user-shell.js';
import { TRAINING_FILES } from './team/training-files.js';

const PAGE = 'src/training/training-page.tsx';

const checkoutState = () => shellWith({})(ROOT, 'git', 'status', '--porcelain');
const card = (page) => page.getByRole('heading', { name: 'Next session' });
const chosenDay = (page) => page.getByLabel('Day', { exact: true });
const styleOf = (locator, name) =>
  locator.evaluate((element, property) => globalThis.getComputedStyle(element)[property], name);

async function assertHidden(page) {
  assert.equal((await page.goto('/training')).status(), 404);
  await page.goto('/dashboard', { waitUntil: 'networkidle' });
  await heading(page);
  assert.equal(
    await card(page)
      .or(page.getByRole('link', { name: 'Training' }))
      .count(),
    0,
  );
}

/** Takes a feature through its life from its own repository, on one site process. It needs the npm registry. */
export default async function (check) {
  const site = await startSite({ env: ALWAYS_DRAWN });
  const browser = await launchChromium();
  try {
    await shipTraining(check, site, async (email, baseURL = site.url) => {
      const page = await openTab(await browser.newContext({ baseURL }));
      await logIn(page, email);
      return page;
    });
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
}

async function shipTraining(check, site, signedIn) {
  const before = await checkoutState();
  const team = await newTeam(site, 'training');
  const launch = async (args, variables) => {
    const PORT = await getPort();
    const options = { cwd: team.root, env: { ...userEnv, ...variables, PORT } };
    return { ...(await launchOwned(process.execPath, args, options, /^Ready/m)), port: PORT };
  };
  let service;

  await check('An address and a token make a repository, whose tests pass', async () => {
    await team.makeRepository();
    await team.run('npm', 'test');
    assert.deepEqual(readdirSync(join(team.root, 'node_modules/@touchline')), ['cli', 'shared']);
    assert.match(await team.touchline('update'), /already the site's packages/);
    return `${await team.megabytes()} MB`;
  });

  await check('The team adds a date picker, a card and a service', async () => {
    await team.run('npm', 'install', 'flatpickr', 'jose');
    rmSync(join(team.root, 'src'), { recursive: true });
    for (const [path, text] of Object.entries(TRAINING_FILES)) team.write(path, text);
    await team.run('npm', 'test');

    service = await launch(['service.js'], { SITE_URL: site.url });
    const add = ['service', 'add', 'training', `http://127.0.0.1:${service.port}`];
    await assert.rejects(team.touchline(...add), /permission|release token/i);
    await touchline(site.env, ...add);
  });

  const [club, player] = [await signedIn('club@demo.test'), await signedIn('player@demo.test')];
  await team.touchline('flag', 'set', 'training', '--tenant', 'Demo Rovers');

  await check('It reloads inside the site as it is edited, for its developer alone', async () => {
    const dev = await launch([
      'node_modules/.bin/touchline',
      'dev',
      'training',
      '--site',
      site.url,
    ]);
    const page = await signedIn('business@demo.test', `http://localhost:${dev.port}`);
    await card(page).waitFor();
    await page.goto('/training');
    await chosenDay(page).click();
    await page.locator('.flatpickr-day.today').click();
    await page.getByText('Booked for').waitFor();
    const [day, { documents }] = [await chosenDay(page).inputValue(), page.record];

    team.edit(PAGE, (text) => text.replace('title="Training"', 'title="Training Days"'));
    await heading(page, 'Training Days');
    assert.equal(await chosenDay(page).inputValue(), day);
    assert.deepEqual(page.record, { errors: [], documents });
    await assertHidden(club);
    await page.close();
    await dev.stop();
  });

  await check('One club gets it, and nobody else', async () => {
    await team.touchline('release', 'training', await team.touchline('publish', 'training'));
    await club.goto('/training');
    await chosenDay(club).click();
    await club.locator('.flatpickr-day.today').click();
    const day = await chosenDay(club).inputValue();
    await club.getByText(`Booked for ${day}`).waitFor();
    await club.goto('/dashboard');
    await club.getByText(day).waitFor();
    await assertHidden(player);
  });

  await check("The picker's styles reach its pop-ups, and nothing of another app's", async () => {
    await card(club).waitFor();
    await club.locator('main').evaluate((main) => {
      const stranger = '<span class="flatpickr-day">Stranger</span>';
      for (const parent of [main, main.ownerDocument.body])
        parent.insertAdjacentHTML('beforeend', stranger);
    });
    for (const stranger of await club.getByText('Stranger').all())
      assert.equal(await styleOf(stranger, 'maxWidth'), 'none');

    await club.goto('/training');
    await chosenDay(club).click();
    assert.equal(await styleOf(club.locator('body > .flatpickr-calendar'), 'position'), 'absolute');
    assert.equal(await styleOf(club.getByText('In a portal'), 'maxWidth'), '39px');
  });

  await check('Everyone gets it, and the dashboard outlives its service', async () => {
    await team.touchline('flag', 'delete', 'training');
    await player.goto('/training');
    await heading(player, 'Training Days');
    await service.stop();
    await player.goto('/dashboard');
    await player.getByText('Unavailable').waitFor();
    await heading(player);
  });

  await check('Its public page arrives drawn, and then runs', async () => {
    const page = await openTab(await club.context().browser().newContext({ baseURL: site.url }));
    const response = await page.goto('/coaching');
    assert.equal(response.headers()[RENDERING_HEADER], 'drawn');
    assert.match(await response.text(), /<button[^>]*>Show the day/);
    await page.getByRole('button', { name: 'Show the day' }).click();
    await page.getByText('Tuesday').waitFor();
    assert.deepEqual(page.record.errors, []);
  });

  await check('It is retired', async () => {
    await team.touchline('retire', 'training');
    for (const page of [club, player]) await assertHidden(page);
  });

  await check('No file in the checkout changed', async () => {
    assert.equal(await checkoutState(), before);
  });
}
