import { useCall } from '../api/use-call';
import type { TenantStatus } from '../contracts';
import { useSessionStore } from './store';
import type { User } from './user';

/** The signed-in person, or null for a visitor. */
export function useUser(): User | null {
  return useSessionStore(({ session }) => session?.user ?? null);
}

/** The signed-in person, on a route whose access rule guarantees one. */
export function useSignedInUser(): User {
  const user = useUser();
  if (!user) throw new Error('User is not authenticated');
  return user;
}

/** The current organisation's status, which the shell keeps fresh; undefined for a visitor. */
export function useTenantStatus(): TenantStatus | undefined {
  const enabled = useUser() !== null;
  return useCall('GET /tenants/getCurrentTenantStatus', {}, { enabled, staleTime: Infinity }).data;
}
