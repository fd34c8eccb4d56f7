import type { QueryClient } from '@tanstack/react-query';
import { ApiError } from '@touchline/shared/api';
import type { Drawing } from '@touchline/shared/contracts/rendering/page-data';

type Mounting = Record<'refetchOnMount' | 'retryOnMount', (query: object) => boolean>;

function setMounting(client: QueryClient, mounting: Partial<Mounting>): void {
  const { queries, ...others } = client.getDefaultOptions();
  client.setDefaultOptions({ ...others, queries: { ...queries, ...mounting } });
}

/** Puts a drawing's replies in a cache, where the components that mount do not ask for them again. */
export function seedQueries(client: QueryClient, queries: Drawing['queries']): void {
  const seeded = new WeakSet<object>();
  const isOther = (query: object) => !seeded.has(query);
  setMounting(client, { refetchOnMount: isOther, retryOnMount: isOther });

  for (const { key, data, refusal } of queries) {
    const query = client.getQueryCache().build(client, { queryKey: key });
    seeded.add(query);
    if (refusal) {
      const { status, messages } = refusal.body;
      const error = new ApiError(status, messages, refusal.httpStatus);
      query.setState({ status: 'error', error, errorUpdatedAt: Date.now() });
    } else {
      query.setData(data);
    }
  }
}

/** From now on they are like any other cached reply. */
export function unseedQueries(client: QueryClient): void {
  setMounting(client, { refetchOnMount: undefined, retryOnMount: undefined });
}
