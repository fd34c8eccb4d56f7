import { requestOf } from './first-requests';

/** Advertisers add these to a link, and no page reads them. */
const TRACKING = /^(utm_\w+|gclid|fbclid|msclkid)$/;

/** One spelling for all the addresses that show the same page. */
export function normalAddress(pathname: string, query: URLSearchParams): string {
  const kept = [...query].filter(([name, value]) => value !== '' && !TRACKING.test(name));
  return requestOf(pathname.replace(/(?<=.)\/$/, ''), new URLSearchParams(kept));
}
