import { create } from 'zustand';
import { queryClient } from '../api/query-client';
import { SESSION_STORAGE_KEY } from '../contracts/rendering/head-start';
import { sessionFrom, type Session } from './session';
import { deviceStorage } from './storage';

export const useSessionStore = create<{ session: Session | null }>(() => ({ session: null }));

export const currentSession = () => useSessionStore.getState().session;

/** Whose data the screens hold. It survives a refresh, and changes with the person or organisation. */
export function identityOf(session: Session | null): string {
  return session ? `${session.user.guid}/${session.user.currentTenant.guid}` : 'visitor';
}

/** Takes up whatever is stored, which another tab may have changed. An unreadable value counts as signed out. */
export function restoreSession(): void {
  const stored = readStoredSession();
  if (stored?.jwtToken !== currentSession()?.jwtToken) adopt(stored);
}

/** Signs in with a token from any call that gives one, in every tab. */
export function startSession(jwtToken: string): void {
  const session = sessionFrom(jwtToken, Date.now());
  const { receivedAt } = session;
  deviceStorage.setItem(SESSION_STORAGE_KEY, JSON.stringify({ jwtToken, receivedAt }));
  adopt(session);
}

export function clearSession(): void {
  deviceStorage.removeItem(SESSION_STORAGE_KEY);
  adopt(null);
}

function adopt(session: Session | null): void {
  if (identityOf(session) !== identityOf(currentSession())) queryClient.clear();
  useSessionStore.setState({ session });
}

function readStoredSession(): Session | null {
  try {
    const { jwtToken, receivedAt } = JSON.parse(
      deviceStorage.getItem(SESSION_STORAGE_KEY) ?? '',
    ) as Session;
    return sessionFrom(jwtToken, receivedAt <= Date.now() ? receivedAt : Date.now());
  } catch {
    return null;
  }
}
