import { create } from 'zustand';
import { DEFAULT_RATE_LIMIT_WAIT_MS, SECOND } from '../contracts';

export interface RateLimitWait {
  until: number;
  cancel: () => void;
}

/** The calls that are waiting out a 429, for the shell to show. */
export const useRateLimitWaits = create<{ waits: RateLimitWait[] }>(() => ({ waits: [] }));

/** Resolves true once Retry-After has passed, or false if the wait is cancelled first. */
export function waitOutRateLimit(response: Response, signal?: AbortSignal): Promise<boolean> {
  const seconds = Number.parseFloat(response.headers.get('retry-after') ?? '');
  const waitMs = seconds >= 0 ? seconds * SECOND : DEFAULT_RATE_LIMIT_WAIT_MS;

  return new Promise((resolve) => {
    const finish = (waited: boolean) => {
      clearTimeout(timer);
      useRateLimitWaits.setState(({ waits }) => ({ waits: waits.filter((each) => each !== wait) }));
      resolve(waited);
    };
    const timer = setTimeout(finish, waitMs, true);
    const wait = { until: Date.now() + waitMs, cancel: () => finish(false) };
    signal?.addEventListener('abort', wait.cancel);
    useRateLimitWaits.setState(({ waits }) => ({ waits: [...waits, wait] }));
  });
}
