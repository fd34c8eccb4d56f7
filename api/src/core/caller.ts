import type { LoginProvider, UserRole } from '@touchline/shared/contracts';
import type { Tenant } from '../tenants/tables';
import type { User } from '../users/tables';

/** Who is making a call, as the database has them at this moment. */
export interface Caller {
  user: User;
  /** The session's organisation. A request never chooses it. */
  tenant: Tenant;
  role: UserRole;
  isOwner: boolean;
  sessionId: string;
  loginProvider: LoginProvider;
  ipAddress: string;
}
