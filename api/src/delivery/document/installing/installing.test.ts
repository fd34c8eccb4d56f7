import { runInNewContext } from 'node:vm';
import sharp from 'sharp';
import { startTestSite } from '../../../testing';

const site = await startTestSite({ SITE_NAME: 'Sideline' });
const get = (url) => site.app.inject({ url });

test("the manifest has the site's name, and icons of the sizes that it states", async () => {
  const { name, icons } = (await get('/site.webmanifest')).json();
  expect([name, icons.length]).toEqual(['Sideline', 3]);
  for (const { src, sizes } of icons) {
    const { width, height } = await sharp((await get(src)).rawPayload).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test('the service worker shows a notice and opens its page, and handles no request', async () => {
  const listeners = {};
  const [shown, opened] = [[], []];
  const self = {
    addEventListener: (name, listener) => (listeners[name] = listener),
    location: { origin: 'https://site.test' },
    registration: { showNotification: (title, options) => shown.push({ title, ...options }) },
    clients: {
      matchAll: async () => [{ url: 'https://site.test/feed' }],
      openWindow: (url) => opened.push(url),
    },
  };
  const fire = (name, event) =>
    new Promise((waitUntil) => listeners[name]({ ...event, waitUntil }));
  runInNewContext((await get('/service-worker.js')).body, { self });

  await fire('push', {
    data: { json: () => ({ title: 'Hello', path: '/enquiries/1', tag: '1' }) },
  });
  await fire('notificationclick', { notification: { ...shown[0], close: () => undefined } });
  expect([shown[0].title, opened]).toEqual(['Hello', ['https://site.test/enquiries/1']]);
  expect(Object.keys(listeners)).toEqual(['install', 'push', 'notificationclick']);
});
