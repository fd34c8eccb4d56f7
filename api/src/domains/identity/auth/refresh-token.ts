import { DAY } from '@touchline/shared/contracts';
import { and, eq } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { hashSecret, newSecret, type Context } from '../../../kernel';
import { sessionCookie } from './cookies';
import { isLiveSession } from './is-live-session';
import { refreshTokens, sessions, type Session } from './tables';

/** Gives the browser a cookie of the session's current generation, once that is safely stored. */
export async function issueRefreshToken(
  { db, clock, settings }: Context,
  reply: FastifyReply,
  { id: sessionId, generation }: Session,
): Promise<void> {
  const token = newSecret();
  await db
    .insert(refreshTokens)
    .values({ hash: hashSecret(token), sessionId, generation, createdAt: clock.now() });
  db.afterCommit(() => sessionCookie.write(settings, reply, token, settings.SESSION_DAYS * DAY));
}

/** The unexpired session that a request's cookie belongs to. A page request has no other credential. */
export async function sessionOfCookie(context: Context, request: FastifyRequest) {
  const cookie = sessionCookie.read(context.settings, request);
  if (!cookie) return undefined;

  const [row] = await context.db
    .select({ session: sessions, token: refreshTokens })
    .from(refreshTokens)
    .innerJoin(sessions, eq(sessions.id, refreshTokens.sessionId))
    .where(and(eq(refreshTokens.hash, hashSecret(cookie)), isLiveSession(context)));
  return row;
}

/** Whether a browser believes that it is signed in. It costs no query. */
export const hasSessionCookie = ({ settings }: Context, request: FastifyRequest) =>
  Boolean(sessionCookie.read(settings, request));
