import { isStylesheet, type AppRelease } from '@touchline/shared/contracts/releases/release-map';
import { fileUrl } from './file-url';

const loads = new Map<string, Promise<void>>();
const unfinished = new Set<string>();
const attempts = new Map<string, number>();

/**
 * Adds one of a version's scripts or stylesheets to the page, checked against its hash. Webpack
 * finds it already there, so a page's files arrive in one round rather than after the entry.
 * A drawn page has its stylesheets inline.
 */
export function loadFile(release: AppRelease, file: string): Promise<void> {
  const path = fileUrl(release, file);
  if (document.querySelector(`style[data-href="${path}"]`)) return Promise.resolve();
  const load = loads.get(path) ?? addToPage(path, release.files[file] ?? '');
  loads.set(path, load);
  return load;
}

/** Lets the next load start afresh, instead of joining a request that hangs. */
export function abandonUnfinishedLoads(): void {
  for (const path of unfinished) loads.delete(path);
}

function addToPage(path: string, integrity: string): Promise<void> {
  const attempt = (attempts.get(path) ?? 0) + 1;
  attempts.set(path, attempt);
  // With the same URL, a browser would reuse the stuck request or the damaged copy.
  const url = attempt === 1 ? path : `${path}?attempt=${attempt}`;

  const element = isStylesheet(path)
    ? Object.assign(document.createElement('link'), { rel: 'stylesheet', href: url })
    : Object.assign(document.createElement('script'), { src: url });
  element.integrity = integrity;
  // A browser checks a file from another origin only if it was fetched with CORS.
  element.crossOrigin = 'anonymous';
  unfinished.add(path);

  return new Promise((resolve, reject) => {
    element.onload = () => {
      element.dataset.href = path;
      unfinished.delete(path);
      resolve();
    };
    element.onerror = () => {
      element.remove();
      loads.delete(path);
      reject(new Error(`${path} did not load.`));
    };
    document.head.append(element);
  });
}
