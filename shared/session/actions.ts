import { call } from '../api/call';
import { readReply, send } from '../api/transport';
import { SECOND } from '../contracts';
import { oneTabAtATime } from './one-tab-at-a-time';
import { isRefusal } from './refresh';
import { clearSession, currentSession, startSession } from './store';

const REVOKE_TIMEOUT_MS = 5 * SECOND;

/** Ends the session on the server and in every tab. The browser signs out even if the server is down. */
export async function signOut(): Promise<void> {
  const session = currentSession();
  if (!session) return;

  const signal = AbortSignal.timeout(REVOKE_TIMEOUT_MS);
  await send('POST /auth/revokeToken', { token: session.jwtToken }, { signal }).catch(
    () => undefined,
  );
  clearSession();
}

/** Makes another of the user's organisations current, by its id or guid. A refusal signs out. */
export async function switchTenant(id: number | string): Promise<void> {
  try {
    startSession((await call('POST /auth/switchTenant', { id })).jwtToken);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    await signOut();
  }
}

/** Returns a host to their own session, in every tab. A refusal signs out. */
export function endImpersonation(): Promise<void> {
  return oneTabAtATime(async () => {
    try {
      const response = await send('POST /auth/endImpersonation', {});
      startSession((await readReply<'POST /auth/endImpersonation'>(response)).data.jwtToken);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      clearSession();
    }
  });
}
