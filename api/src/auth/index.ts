import { DAY } from '@touchline/shared/contracts';
import { and, eq, lt, lte, sql } from 'drizzle-orm';
import { defineDomain } from '../core';
import { activationRoutes } from './activation';
import { deviceRoutes, devicesOf } from './devices';
import { emailChangeRoutes } from './email-change';
import { emailCodeRoutes } from './email-codes';
import { loginRoutes } from './login';
import { passwordRoutes } from './password-change';
import { sessionRoutes } from './sessions';
import { signupRoutes } from './signup';
import { emailCodes, linkKeys, refreshTokens, sessions } from './tables';

/** How long the reuse of a spent refresh token is recognised as theft, rather than just refused. */
const SPENT_TOKEN_MEMORY_MS = 7 * DAY;

export default defineDomain({
  routes: [
    ...emailCodeRoutes,
    ...signupRoutes,
    ...loginRoutes,
    ...sessionRoutes,
    ...deviceRoutes,
    ...passwordRoutes,
    ...activationRoutes,
    ...emailChangeRoutes,
  ],

  async sweep({ db, clock }) {
    for (const table of [sessions, emailCodes, linkKeys]) {
      await db.delete(table).where(lte(table.expiresAt, clock.now()));
    }
    const oldestUsable = db
      .select({ generation: sql`${sessions.generation} - 1` })
      .from(sessions)
      .where(eq(sessions.id, refreshTokens.sessionId));
    const isForgotten = lt(refreshTokens.createdAt, clock.after(-SPENT_TOKEN_MEMORY_MS));
    await db
      .delete(refreshTokens)
      .where(and(isForgotten, lt(refreshTokens.generation, oldestUsable)));
  },

  personalData: async (context, user) => ({ 'devices.json': await devicesOf(context, user.id) }),

  beforeUserDeleted: ({ db }, user) =>
    db.delete(emailCodes).where(eq(emailCodes.email, user.email)),
});
