import { LoginProvider } from '@touchline/shared/contracts';
import { checkBot } from '../auth/bot-check';
import { findGoogleUser, googleIdentity } from '../auth/google';
import { hashNewPassword, isRightPassword } from '../auth/passwords';
import { startSession } from '../auth/start-session';
import { audit, countAgainstLimit, Refusal, route } from '../core';
import { forgetAttempts } from '../rate-limits/rate-limit';
import { findUserByEmail } from '../users/find-user';
import { acceptInvitation, declineInvitation, pendingInvitation } from './answer-invitation';
import { enrol } from './enrol';
import { invitationOfLink } from './find-invitation';

// Holding a link proves the address that it was sent to, and no other.
export const respondRoutes = [
  route('GET /userInvitations/getUserByInvitationKey', {
    access: 'public',
    rateLimit: 'LINK',
    async handle({ input }, context) {
      const invitation = await invitationOfLink(context, input.userInvitationKey);
      const user = await findUserByEmail(context.db, invitation.email);
      return { ...invitation, hasAccount: user?.emailConfirmed ?? false };
    },
  }),

  route('POST /auth/acceptUserInvitation', {
    access: 'public',
    rateLimit: 'SIGNUP',
    async handle(call, context) {
      const form = call.input.acceptUserInvitationRequest;
      const { userInvitationKey: key, email } = form;
      const invitation = await pendingInvitation(context, key);
      const passwordHash = await hashNewPassword(context.settings, form.password);
      await checkBot(context, call, form.reCaptchaToken);

      const login = { email, passwordHash, emailConfirmed: email === invitation.email };
      const user = await acceptInvitation(context, call, key, () => enrol(context, form, login));
      if (!user.emailConfirmed) return null;
      return startSession(context, call, user, { tenantId: invitation.tenantId });
    },
  }),

  route('POST /auth/acceptUserInvitationWithGoogle', {
    access: 'public',
    rateLimit: 'SIGNUP',
    async handle(call, context) {
      const { acceptUserInvitationRequest: form, authCodeResponse } = call.input;
      const invitation = await pendingInvitation(context, form.userInvitationKey);
      await checkBot(context, call, form.reCaptchaToken);
      const identity = await googleIdentity(context, call, authCodeResponse);

      const { subject: googleSubject, email, isVouchedFor } = identity;
      const emailConfirmed = isVouchedFor || email === invitation.email;
      const user = await acceptInvitation(context, call, form.userInvitationKey, async () => {
        const known = await findGoogleUser(context, identity);
        if (known?.emailConfirmed) call.say('Account already exists, logging in...');
        return known ?? enrol(context, form, { googleSubject, email, emailConfirmed });
      });
      if (!user.emailConfirmed) return null;
      const signIn = { tenantId: invitation.tenantId, loginProvider: LoginProvider.Google };
      return startSession(context, call, user, signIn);
    },
  }),

  route('POST /auth/acceptUserInvitationWithPassword', {
    access: 'public',
    rateLimit: 'LOGIN',
    async handle(call, context) {
      const { userInvitationKey: key, password } = call.input;
      const { email, tenantId } = await pendingInvitation(context, key);
      await countAgainstLimit(context, 'LOGIN', 'ACCOUNT', email);
      const user = await findUserByEmail(context.db, email);
      if (!(await isRightPassword(user?.passwordHash, password)) || !user?.emailConfirmed) {
        const particulars = { subjectId: user?.id, details: { reason: 'password' } };
        await audit(context, 'login.refused', { ipAddress: call.request.ip }, particulars);
        throw new Refusal('invalid', 'The password is incorrect.');
      }
      await forgetAttempts(context, 'LOGIN', email);

      await acceptInvitation(context, call, key, () => user);
      return startSession(context, call, user, { tenantId });
    },
  }),

  route('POST /auth/acceptUserInvitationAsCurrentUser', {
    access: 'signed-in',
    rateLimit: 'LINK',
    async handle(call, context) {
      const { userInvitationKey: key } = call.input;
      const { user, loginProvider } = call.caller;
      const { tenantId } = await pendingInvitation(context, key);
      await acceptInvitation(context, call, key, () => user);
      return startSession(context, call, user, { tenantId, loginProvider });
    },
  }),

  route('POST /auth/declineUserInvitation', {
    access: 'public',
    rateLimit: 'LINK',
    async handle(call, context) {
      const { userInvitationKey, message } = call.input;
      await declineInvitation(context, call, userInvitationKey, message ?? '');
      return { declined: true } as const;
    },
  }),
];
