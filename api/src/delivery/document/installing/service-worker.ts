import { ICONS } from './icons';

/**
 * Shows notifications, and opens their pages. It has no `fetch` handler and no cache, so a release
 * reaches an installed site as soon as any other. It never navigates an open tab, which may hold a form.
 */
export const SERVICE_WORKER = `self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, path, tag } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      tag,
      renotify: true,
      icon: '${ICONS.small.path}',
      badge: '${ICONS.badge.path}',
      data: { url: self.location.origin + path },
    }),
  );
});

self.addEventListener('notificationclick', (event) => {
  const { url } = event.notification.data;
  event.notification.close();
  event.waitUntil(
    self.clients
      .matchAll({ type: 'window', includeUncontrolled: true })
      .then((tabs) => tabs.find((tab) => tab.url === url))
      .then((tab) => (tab ? tab.focus() : self.clients.openWindow(url))),
  );
});
`;
