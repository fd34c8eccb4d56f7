import type { Query, QueryClient, QueryObserverOptions } from '@tanstack/react-query';
import { ApiError } from '@touchline/shared/api';
import type { Drawing } from '@touchline/shared/contracts/rendering/page-data';
import { responseOf, takeRepliesFrom } from '@touchline/shared/shell';
import type { PageToDraw } from '@touchline/shared/contracts/rendering/server-entry';

function leaveToBrowser(): never {
  throw new Error('The server does not make this call.');
}

function isWaiting(query: Query): boolean {
  const { enabled, queryFn } = query.options as QueryObserverOptions;
  const isEnabled = (typeof enabled === 'function' ? enabled(query) : enabled) !== false;
  return isEnabled && typeof queryFn === 'function' && query.state.status === 'pending';
}

/** The queries that the last render read and found empty. */
export const waitingIn = (client: QueryClient) => client.getQueryCache().getAll().filter(isWaiting);

/**
 * Runs a query with the API's replies to a visitor. Gives nothing for one that needs anything
 * else, such as a POST or a team's own service, which is left to the browser.
 */
export async function answer(
  query: Query,
  get: PageToDraw['get'],
): Promise<Drawing['queries'][number] | undefined> {
  // A query makes its call before it first waits, so no other page's can come in between.
  takeRepliesFrom((request) =>
    request && !request.startsWith('/services/') ? get(request).then(responseOf) : leaveToBrowser(),
  );
  const fetching = query.fetch({ ...query.options, retry: false });
  takeRepliesFrom(leaveToBrowser);

  const key = query.queryKey;
  try {
    return { key, data: await fetching };
  } catch (error) {
    if (!(error instanceof ApiError)) return undefined;
    const { status, messages, httpStatus } = error;
    return { key, refusal: { httpStatus, body: { status, messages, data: null } } };
  }
}
