import { ACCOUNT_NOT_ACTIVATED } from '@touchline/shared/contracts/auth/login';
import { audit, Refusal, route } from '../core';
import { forgetAttempts } from '../rate-limits/rate-limit';
import { findUserByEmail } from '../users/find-user';
import { isRightPassword } from './passwords';
import { startSession } from './start-session';

export const loginRoutes = [
  route('POST /auth/login', {
    access: 'public',
    rateLimit: 'LOGIN',
    async handle(call, context) {
      const { email, password } = call.input;
      const user = await findUserByEmail(context.db, email);
      if (!(await isRightPassword(user?.passwordHash, password)) || !user) {
        const particulars = { subjectId: user?.id, details: { reason: 'password' } };
        await audit(context, 'login.refused', { ipAddress: call.request.ip }, particulars);
        throw new Refusal('invalid', 'The email address or password is incorrect.');
      }
      if (user.accountStatus !== 'Active') {
        throw new Refusal('warning', ACCOUNT_NOT_ACTIVATED);
      }
      await forgetAttempts(context, 'LOGIN', email);
      return startSession(context, call, user);
    },
  }),
];
