import { eq, inArray } from 'drizzle-orm';
import { audit, Refusal, route } from '../core';
import { readAccessToken, signAccessToken } from './access-token';
import { sessionCookie } from './cookies';
import { refreshSession } from './refresh-session';
import { sessionOfCookie } from './refresh-token';
import { noteArrival } from './start-session';
import { sessions } from './tables';
import { usableTenants } from './usable-tenants';

export const sessionRoutes = [
  route('POST /auth/refreshToken', {
    access: 'public',
    async handle(call, context) {
      const jwtToken = await refreshSession(context, call, call.input.switchToCurrent);
      if (!jwtToken)
        throw new Refusal('unauthenticated', 'Your session has ended. Please log in again.');
      return { jwtToken };
    },
  }),

  route('POST /auth/revokeToken', {
    access: 'public',
    async handle({ input, caller, request, reply }, context) {
      const ids = [
        caller?.sessionId,
        (await readAccessToken(context, input.token))?.sid,
        (await sessionOfCookie(context, request))?.session.id,
      ].filter((id) => id !== undefined);

      const ended = await context.db.delete(sessions).where(inArray(sessions.id, ids)).returning();
      for (const { userId, tenantId } of ended) {
        await audit(
          context,
          'session.ended',
          { user: { id: userId }, ipAddress: request.ip },
          { tenantId },
        );
      }
      sessionCookie.clear(context.settings, reply);
    },
  }),

  route('POST /auth/switchTenant', {
    access: 'signed-in',
    async handle({ input, caller }, context) {
      const { user, sessionId, loginProvider } = caller;
      const tenants = await usableTenants(context.db, user.id);
      const wanted = typeof input.id === 'string' ? input.id.toLowerCase() : input.id;
      const currentTenant = tenants.find(({ id, guid }) => id === wanted || guid === wanted);
      if (!currentTenant)
        throw new Refusal('forbidden', 'You do not have access to that organisation.');

      await context.db.transaction(async (db) => {
        await db
          .update(sessions)
          .set({ tenantId: currentTenant.id })
          .where(eq(sessions.id, sessionId));
        await noteArrival(context, user.id, currentTenant.id);
        await audit(context, 'session.switched', caller, { tenantId: currentTenant.id });
      });
      const session = { id: sessionId, loginProvider };
      return {
        jwtToken: await signAccessToken(context, session, user, { currentTenant, tenants }),
      };
    },
  }),
];
