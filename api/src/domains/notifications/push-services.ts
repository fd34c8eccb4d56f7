import type { Settings } from '../../kernel';

/** Those of Chrome, Chromium, Firefox, Safari and Edge. A leading dot stands for any subdomain. */
const HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '.push.services.mozilla.com',
  '.push.apple.com',
  '.notify.windows.com',
];

/** The server posts to whatever endpoint a browser gives it, so that must be a push service's. */
export function isPushService(
  { PUSH_SERVICE_URL }: Pick<Settings, 'PUSH_SERVICE_URL'>,
  endpoint: string,
): boolean {
  const { origin, protocol, host, username, password } = new URL(endpoint);
  if (username || password) return false;
  if (PUSH_SERVICE_URL) return origin === new URL(PUSH_SERVICE_URL).origin;
  return (
    protocol === 'https:' &&
    HOSTS.some((known) => (known.startsWith('.') ? host.endsWith(known) : host === known))
  );
}
