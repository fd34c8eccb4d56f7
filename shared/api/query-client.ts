import { QueryClient } from '@tanstack/react-query';
import type { CallName } from '../contracts';

/** A failure shows at once, with its own Retry, rather than after silent retries or a pause while offline. */
export const createQueryClient = () =>
  new QueryClient({
    defaultOptions: {
      queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
      mutations: { networkMode: 'always' },
    },
  });

export const queryClient = createQueryClient();

/** Marks every cached reply of these calls as stale, and resolves when those on screen are fresh. */
export async function invalidate(...names: CallName[]): Promise<void> {
  await Promise.all(names.map((name) => queryClient.invalidateQueries({ queryKey: [name] })));
}
