import { eq, gt, isNull, lte, sql } from 'drizzle-orm';
import { squadLinks, type SquadLink } from './tables';

const isInvited = eq(squadLinks.status, 'Invited');

/** A condition on `squadLinks`: an invitation that can still be answered. */
export const isOpenInvitation = (now: Date) =>
  sql`(${isInvited} and ${gt(squadLinks.expiresAt, now)})`;

/** A condition on `squadLinks`: an invitation that was not answered in time. */
export const isExpiredInvitation = (now: Date) =>
  sql`(${isInvited} and ${lte(squadLinks.expiresAt, now)})`;

/** A condition on `squadLinks`: an invitation that is sent once its club is verified. */
export const isWaitingInvitation = sql<boolean>`(${isInvited} and ${isNull(squadLinks.expiresAt)})`;

export const isWaiting = ({ status, expiresAt }: Pick<SquadLink, 'status' | 'expiresAt'>) =>
  status === 'Invited' && !expiresAt;

export const hasExpired = ({ status, expiresAt }: SquadLink, now: Date) =>
  status === 'Invited' && expiresAt !== null && expiresAt <= now;
