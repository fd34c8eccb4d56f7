/** Where the service worker is served. At the root, its scope is the whole site. */
export const SERVICE_WORKER_PATH = '/service-worker.js';

/** What a notification says. The service worker is sent it as JSON. */
export interface Notice {
  title: string;
  body: string;
  /** The page that it opens. */
  path: string;
  /** A later notice with the same tag takes this one's place. */
  tag: string;
}
