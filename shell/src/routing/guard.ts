import { UserRole, type TenantStatus } from '@touchline/shared/contracts';
import type { User } from '@touchline/shared/session';
import { readRememberedPath } from '@touchline/shared/shell';
import type { SiteRoute } from './site-routes';

export const LOGIN_PATH = '/login';
const DEFAULT_PATH = '/dashboard';

/** Where someone is turned away to, if the route is not for them. */
function refusalOf(route: SiteRoute, user: User | null): string | undefined {
  if (route.access === 'public') return undefined;
  if (route.access === 'guest') {
    return user ? (readRememberedPath() ?? route.whenSignedIn ?? DEFAULT_PATH) : undefined;
  }
  if (!user) return LOGIN_PATH;
  if (route.access === 'host' && !user.isHost) return DEFAULT_PATH;
  if (route.access === 'administrator' && user.userRole !== UserRole.Administrator) return '/';
  if (route.tenantTypes?.includes(user.currentTenant.tenantAccountType) === false) return '/';
  return undefined;
}

/** Where a visit to this route must go instead, if anywhere. */
export function detourOf(
  route: SiteRoute,
  user: User | null,
  status?: TenantStatus,
): string | undefined {
  if (status && !route.duringOnboarding) {
    if (status.needsClubSetup) return '/club-setup';
    if (status.isOnboarding) return '/onboarding';
  }
  if (route.access === 'host' && user?.needsTwoStep) return '/account/two-step';
  return refusalOf(route, user) ?? (user ? route.whenSignedIn : undefined);
}
