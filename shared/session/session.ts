import { InvalidTokenError, jwtDecode } from 'jwt-decode';
import { SECOND, TOKEN_REFRESH_LEAD_MS, type TokenClaims } from '../contracts';
import { userFrom, type User } from './user';

export interface Session {
  jwtToken: string;
  /** By this browser's clock, as is `refreshAt`. */
  receivedAt: number;
  refreshAt: number;
  user: User;
}

/** The refresh is timed from receipt, because the token's own times are by another clock. */
export function sessionFrom(jwtToken: string, receivedAt: number): Session {
  const { exp, iat, ...claims } = jwtDecode<Partial<TokenClaims>>(jwtToken);
  if (exp === undefined || iat === undefined || !claims.currentTenant) {
    throw new InvalidTokenError('Invalid token specified: it does not describe a session');
  }
  const lifetime = (exp - iat) * SECOND;
  // The refresh at the end of an impersonation is answered with the host's own token.
  const impersonationLeft = ((claims.impersonatedUntil ?? Infinity) - iat) * SECOND;
  const refreshAt =
    receivedAt +
    Math.min(Math.max(lifetime - TOKEN_REFRESH_LEAD_MS, lifetime / 2), impersonationLeft);
  return { jwtToken, receivedAt, refreshAt, user: userFrom(claims as TokenClaims) };
}
