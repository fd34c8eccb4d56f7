import { SECOND } from '@touchline/shared/contracts';
import { replyKey } from '@touchline/shared/contracts/rendering/head-start';
import type { PageData } from '@touchline/shared/contracts/rendering/page-data';
import { isFinal, queryClient, responseOf, takeRepliesFrom } from '@touchline/shared/shell';
import { unseedQueries } from '../hydration/seed-queries';
import { headStart } from './head-start';

const FRESH_FOR_MS = 10 * SECOND;

/** Gives the page the replies that came with the document, or that it began to fetch. Each is used once. */
export function offerEarlyReplies({ replies = {} }: PageData): void {
  const responses = headStart()?.responses ?? new Map<string, Promise<Response>>();
  for (const [request, reply] of Object.entries(replies))
    responses.set(replyKey(request), Promise.resolve(responseOf(reply)));

  const staleAt = performance.now() + FRESH_FOR_MS;
  takeRepliesFrom((request, token) => {
    if (!request || performance.now() > staleAt) responses.clear();
    const key = replyKey(request ?? '', token);
    const response = responses.get(key);
    responses.delete(key);
    // After a failure the call is made in the usual way, which can wait out a rate limit.
    return response?.then(
      (answer) => (isFinal(answer.status) ? answer : undefined),
      () => undefined,
    );
  });
}

/** They were for the first page alone. */
export function forgetEarlyReplies(): void {
  takeRepliesFrom(undefined);
  unseedQueries(queryClient);
}
