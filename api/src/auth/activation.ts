import { DAY } from '@touchline/shared/contracts';
import { audit, route, type Context } from '../core';
import { findUserByEmail, getUser } from '../users/find-user';
import type { User } from '../users/tables';
import { updateUser } from '../users/update-user';
import { findLinkKey, issueLinkKey, revokeLinkKeys } from './link-keys';
import { activationMail } from './mails';
import { endSessions } from './start-session';

const ACTIVE = { accountStatus: 'Active', emailConfirmed: true } as const;

/** Emails the link that an account with an unconfirmed address needs before it can log in. */
export function sendActivation(context: Context, user: User): Promise<void> {
  const days = context.settings.ACTIVATION_DAYS;
  return context.db.transaction(async () => {
    const key = await issueLinkKey(context, 'activation', user, days * DAY);
    await context.mail.send(user.email, activationMail, { firstName: user.firstName, key, days });
  });
}

/**
 * Activates an account for someone who has proved its address some other way than by its link.
 * Whoever made the account may have been someone else, so their ways in are ended first.
 */
export async function reclaimAccount(context: Context, user: User): Promise<User> {
  if (user.emailConfirmed) return user;
  return context.db.transaction(async (db) => {
    await endSessions(db, user.id);
    await revokeLinkKeys(context, user.id);
    await audit(context, 'account.reclaimed', { user });
    return updateUser(context, user.id, { ...ACTIVE, passwordHash: null, googleSubject: null });
  });
}

export const activationRoutes = [
  // The key is never spent, because a mail scanner may open the link before the person does.
  route('POST /auth/activate', {
    access: 'public',
    rateLimit: 'LINK',
    async handle({ input, request }, context) {
      const link = await findLinkKey(context, 'activation', input.activationKey);
      if (!link) {
        return {
          activated: false,
          message: 'The activation link is invalid or has expired, please try again',
        };
      }
      const user = await getUser(context.db, link.userId);
      if (!user.emailConfirmed) {
        await updateUser(context, user.id, ACTIVE);
        await audit(context, 'account.activated', { user, ipAddress: request.ip });
      }
      return { activated: true, message: 'Your account has been activated. You can now log in.' };
    },
  }),

  route('POST /auth/resendActivation', {
    access: 'public',
    rateLimit: 'RESET',
    async handle({ input }, context) {
      const user = await findUserByEmail(context.db, input.email);
      if (user && !user.emailConfirmed) await sendActivation(context, user);
    },
  }),
];
