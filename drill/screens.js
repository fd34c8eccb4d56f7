import assert from 'node:assert/strict';
import { join } from 'node:path';
import { TenantType } from '@touchline/shared/contracts';
import { heading, launchChromium, openTab } from '../platform/testing/browser/open-browser.js';
import { startSite } from '../platform/testing/site-process.js';
import { createVisitor } from './harness/visitor.js';
import { tabThrough } from './screens/keyboard.js';
import { PEOPLE, prepareSamples, signedInContext } from './screens/samples.js';

const WIDTHS = [375, 1280];
const FAULTS_SHOWN = 10;
const { SCREENS_MATCHING = '', SCREENSHOT_DIR } = process.env;

function usualPerson({ access, tenantTypes = [TenantType.Individual] }) {
  if (access === 'public' || access === 'guest') return undefined;
  if (access === 'host') return PEOPLE.host;
  return tenantTypes.includes(TenantType.Individual) ? PEOPLE.player : PEOPLE.club;
}

async function faultsOf(page, route, { address, leadsTo = address, status = 200 }) {
  const reply = await page.goto(address, { waitUntil: 'networkidle' });
  assert.equal(reply.status(), status);
  await heading(page);
  assert.equal(new URL(page.url()).pathname, leadsTo, `It led to ${page.url()}`);

  const faults = [];
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    if (SCREENSHOT_DIR) {
      const path = join(
        SCREENSHOT_DIR,
        `${width}${route.path.replace('*', '/not-found').replace(/\W+/g, '-')}.png`,
      );
      await page.screenshot({ path, fullPage: true });
    }
    const overflow = (await page.evaluate('document.documentElement.scrollWidth')) - width;
    const found = [...(overflow > 0 ? ['It scrolls sideways'] : []), ...(await tabThrough(page))];
    faults.push(...found.map((fault) => `At ${width} px: ${fault}`));
  }
  return [
    ...faults,
    ...page.record.errors.filter((error) => !error.includes(`status of ${status}`)),
  ];
}

/** Opens every route of the demo at both widths, and goes through it with the keyboard alone. */
export default async function (check) {
  const [site, browser] = await Promise.all([startSite(), launchChromium()]);
  try {
    const samples = await prepareSamples(site);
    const { apps } = await createVisitor(site.url)('GET /releases/current');
    const routes = Object.values(apps)
      .flatMap(({ routes }) => routes)
      .filter(({ module, path }) => module && new RegExp(SCREENS_MATCHING).test(path));

    const contexts = new Map();
    for (const route of routes) {
      const sample = { address: route.path, person: usualPerson(route), ...samples[route.path] };
      const { address, person } = sample;
      await check(route.path, async () => {
        assert.doesNotMatch(address, /[:*]/, 'Give this route an address in screens/samples.js');
        if (!contexts.has(person))
          contexts.set(person, await signedInContext(browser, site, person));
        const page = await openTab(contexts.get(person));
        const faults = await faultsOf(page, route, sample).finally(() => page.close());
        assert(faults.length === 0, faults.slice(0, FAULTS_SHOWN).join('\n'));
      });
    }
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
}
