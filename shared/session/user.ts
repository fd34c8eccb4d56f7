import type { UserClaims, UserRole } from '../contracts';

/** The signed-in person, as their token describes them. */
export interface User extends Omit<UserClaims, 'isHost'> {
  fullName: string;
  /** Their role in the current organisation. */
  userRole: UserRole;
  isHost: boolean;
}

export function userFrom(claims: UserClaims): User {
  return {
    ...claims,
    fullName: `${claims.firstName} ${claims.lastName}`,
    userRole: claims.currentTenant.userRole,
    isHost: claims.isHost === 'true',
  };
}
