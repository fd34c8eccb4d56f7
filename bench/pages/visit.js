import { PASSWORD } from '../../platform/testing/browser/open-browser.js';
import { lookBack, observe } from './observe.js';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const READING_MS = 3000;
const HOVER_MS = 300;

async function throttle(devTools) {
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

/**
 * Loads a page with an empty cache on a slow phone, and then presses a button and follows a link if
 * there are any. Layout shifts are counted until `later` has appeared too.
 *
 * @param {import('playwright-core').Browser} browser
 * @param {string} baseURL
 * @param {{ path: string, content: string, later?: string, login?: string, press?: { button: string, effect: string }, next?: { path: string, content: string } }} wanted
 * @param {{ isThrottled?: boolean, isLoadOnly?: boolean, viewport?: { width: number, height: number } }} options
 * @returns {Promise<{ load: number, works?: number, shift?: number, kilobytes?: number, move?: number }>}
 */
export async function visit(browser, baseURL, wanted, options) {
  const { isThrottled = true, isLoadOnly = false, viewport } = options;
  const { path, content, later, login, press, next } = wanted;
  const context = await browser.newContext({ baseURL, viewport, ignoreHTTPSErrors: true });
  try {
    if (login) {
      const reply = await context.request.post('/api/auth/login', {
        data: { email: login, password: PASSWORD },
      });
      await context.addInitScript(
        (jwtToken) =>
          (localStorage.authSession ??= JSON.stringify({ jwtToken, receivedAt: Date.now() })),
        (await reply.json()).data.jwtToken,
      );
    }
    const others = [later, press?.effect, next?.content].filter(Boolean);
    await context.addInitScript(observe, { content, button: press?.button, others });

    const page = await context.newPage();
    if (isThrottled) await throttle(await context.newCDPSession(page));
    const timeOf = async (name) =>
      (
        await page.waitForFunction((key) => globalThis.seen[key], name, { polling: 250 })
      ).jsonValue();

    await page.goto(path, { waitUntil: 'commit' });
    const load = await timeOf(content);
    const works = press && (await timeOf(press.effect));
    if (isLoadOnly) return { load, works };

    if (later) await timeOf(later);
    await page.waitForLoadState('networkidle');
    const figures = await page.evaluate(lookBack, load);
    if (!next) return { load, works, ...figures };

    const link = page.locator(`a[href^="${next.path}"]:visible`).first();
    await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await link.boundingBox();
    await page.waitForTimeout(READING_MS);
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.waitForTimeout(HOVER_MS);
    await page.mouse.down();
    await page.mouse.up();
    return {
      load,
      works,
      ...figures,
      move: (await timeOf(next.content)) - (await timeOf('click')),
    };
  } finally {
    await context.close();
  }
}
