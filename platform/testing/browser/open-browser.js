import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const PASSWORD = 'Demo-pass1!';

/** The Chromium on PATH, or the one named by CHROMIUM_PATH. */
export function chromiumPath() {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  return executablePath;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: ['--disable-gpu', '--disable-background-networking'],
  });
}

/** A tab that keeps a record of its errors and of the documents that it has loaded. */
export async function openTab(context, path) {
  const page = await context.newPage();
  const record = { errors: [], documents: 0 };
  page.on('pageerror', ({ message }) => record.errors.push(message));
  page.on('console', (message) => message.type() === 'error' && record.errors.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() && (record.documents += 1));
  if (path) await page.goto(path);
  return Object.assign(page, { record });
}

export const heading = (page, name, options) =>
  page.getByRole('heading', { level: 1, name }).waitFor(options);

/** Moves inside the running app, as following a link does. */
export const navigate = (page, path) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

export async function logIn(page, email) {
  await page.goto('/login');
  await page.getByRole('button', { name: 'Login with Email' }).click();
  await page.getByLabel(/^Email/).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Login', exact: true }).click();
  await page.waitForURL('/dashboard');
  await heading(page);
}

export const isSignedIn = (page) => page.getByRole('button', { name: 'Settings' }).isVisible();
