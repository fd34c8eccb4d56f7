import type { Settings } from '../../kernel';
import { integrityOf } from '../releases';
import { BOOT_SCRIPT } from './boot-script';
import { BROWSER_CHECK } from './browser-check';
import { trackerSources } from './tracker-sources';

const RECAPTCHA_ASSETS = 'https://www.gstatic.com/recaptcha/';
const RECAPTCHA_FRAMES = 'https://recaptcha.google.com/recaptcha/';
const GRAVATAR_HOSTS = ['https://gravatar.com', 'https://www.gravatar.com'];

const byHash = (text: string) => `'${integrityOf(Buffer.from(text))}'`;
const inlineScripts = [BROWSER_CHECK, BOOT_SCRIPT].map(byHash);

/** The policy of a document that holds these stylesheets. */
export function contentSecurityPolicy(settings: Settings, inlineStyles: string[] = []): string {
  const botCheckSources = settings.RECAPTCHA_SITE_KEY
    ? [`${settings.RECAPTCHA_URL}/`, RECAPTCHA_ASSETS]
    : [];
  const own = ["'self'", ...(settings.CDN_URL ? [settings.CDN_URL] : [])];
  const imageSources = settings.GRAVATAR ? GRAVATAR_HOSTS : [];
  const trackers = trackerSources(settings);

  const policy = {
    'default-src': own,
    'script-src': [...own, ...inlineScripts, ...botCheckSources, ...trackers],
    ...(inlineStyles.length > 0 && { 'style-src': [...own, ...inlineStyles.map(byHash)] }),
    'connect-src': ["'self'", ...botCheckSources, ...trackers],
    'frame-src':
      botCheckSources.length > 0 ? [`${settings.RECAPTCHA_URL}/`, RECAPTCHA_FRAMES] : ["'none'"],
    'img-src': [...own, 'data:', 'blob:', ...imageSources, ...trackers],
    'media-src': ["'self'", 'blob:'],
    ...(settings.SESSION_RECORDING_APP_ID && { 'worker-src': ["'self'", 'blob:'] }),
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };

  return Object.entries(policy)
    .map(([directive, sources]) => [directive, ...sources].join(' '))
    .join('; ');
}

/** Set here and only passed on by nginx, so they are the same with and without it. */
export function securityHeaders(settings: Settings): Record<string, string> {
  const isHttps = settings.PUBLIC_URL.startsWith('https:');
  return {
    'content-security-policy': contentSecurityPolicy(settings),
    'cross-origin-opener-policy': 'same-origin',
    'permissions-policy': 'camera=(), geolocation=(), microphone=()',
    // Keys in mail links must not leave in a Referer.
    'referrer-policy': 'strict-origin',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    ...(isHttps && { 'strict-transport-security': 'max-age=31536000; includeSubDomains' }),
  };
}
