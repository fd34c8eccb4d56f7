import { ApiError } from '../api/api-error';
import { isFinal, readReply, send } from '../api/transport';
import { oneTabAtATime } from './one-tab-at-a-time';
import type { Session } from './session';
import { clearSession, currentSession, restoreSession, startSession } from './store';

const renewals = new Map<string, Promise<void>>();

export const isRefreshDue = (session: Session) => Date.now() >= session.refreshAt;

/** A 429 or a network error does not mean that the session has ended. */
export const isRefusal = (error: unknown) => error instanceof ApiError && isFinal(error.httpStatus);

/**
 * Replaces this session's token, unless another caller or tab already has. A refusal signs out;
 * any other failure rejects and leaves the session as it was.
 */
export function renewToken({ jwtToken }: Session): Promise<void> {
  const renewal =
    renewals.get(jwtToken) ??
    oneTabAtATime(() => exchange(jwtToken)).finally(() => renewals.delete(jwtToken));
  renewals.set(jwtToken, renewal);
  return renewal;
}

async function exchange(staleToken: string): Promise<void> {
  const isStillCurrent = () => {
    restoreSession();
    return currentSession()?.jwtToken === staleToken;
  };
  if (!isStillCurrent()) return;

  try {
    const response = await send('POST /auth/refreshToken', { switchToCurrent: false });
    const { data } = await readReply<'POST /auth/refreshToken'>(response);
    if (isStillCurrent()) startSession(data.jwtToken);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (isStillCurrent()) clearSession();
  }
}

/** Fetches a new token, so that a changed name, picture or membership shows everywhere. */
export async function refreshSession(): Promise<void> {
  // A refresh that is already on its way may have been answered before the change.
  await Promise.allSettled(renewals.values());
  const session = currentSession();
  // The change itself is saved, and will show after the scheduled refresh.
  if (session) await renewToken(session).catch(() => undefined);
}
