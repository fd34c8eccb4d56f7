import { requestOf } from '../contracts/rendering/first-requests';
import type { PublicReply } from '../contracts/rendering/page-data';
import { toQueryString } from './encode-request';

/** `request` is undefined for a call that is not a plain GET, and so may change something. */
type Source = (
  request: string | undefined,
  token?: string,
) => Promise<Response | undefined> | undefined;

let source: Source | undefined;

/** Has calls look here before they go to the network. */
export function takeRepliesFrom(next: Source | undefined): void {
  source = next;
}

export function earlyReply(name: string, input: object | undefined, token?: string) {
  if (!source) return undefined;
  const [method, path = ''] = name.split(' ');
  return source(method === 'GET' ? requestOf(path, toQueryString({ ...input })) : undefined, token);
}

/** As much of a Response as a call reads, since the renderer has no such class. */
export const responseOf = ({ httpStatus, body }: PublicReply) =>
  ({
    ok: httpStatus < 400,
    status: httpStatus,
    headers: { get: (name: string) => (name === 'content-type' ? 'application/json' : null) },
    json: () => Promise.resolve(body),
  }) as Response;
