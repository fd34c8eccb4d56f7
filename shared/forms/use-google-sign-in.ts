import { call, getConfiguration, useGuardedMutation } from '@touchline/shared/api';
import { useEffect, useState } from 'react';
import type { AuthCodeResponse } from '../contracts/auth/credentials';
import {
  clearPendingSignIn,
  readPendingSignIn,
  savePendingSignIn,
  type PendingSignIn,
} from './pending-google-sign-in';
import { refusal } from './refusal';

const currentPath = () => location.pathname + location.search;

function authCodeOf(answer?: string): AuthCodeResponse {
  const {
    code,
    state,
    error = 'no code was returned',
  } = Object.fromEntries(new URLSearchParams(answer));
  if (code && state) return { code, state };
  throw refusal(`Google login failed: ${error.replaceAll('_', ' ')}`);
}

export function useGoogleSignIn<Draft = void, Result = unknown>(
  finish: (authCodeResponse: AuthCodeResponse, draft: Draft) => Promise<Result>,
) {
  const [pending] = useState(() => {
    const stored = readPendingSignIn() as PendingSignIn<Draft> | null;
    if (!stored) return null;
    return stored.from === currentPath() ? stored : null;
  });

  const starting = useGuardedMutation({
    mutationFn: async (draft: Draft) => {
      const { authorizeUrl } = await call('POST /auth/startGoogleSignIn');
      savePendingSignIn({ from: currentPath(), draft });
      location.assign(authorizeUrl);
    },
  });

  const { mutate: complete, ...finishing } = useGuardedMutation({
    mutationFn: async ({ answer, draft }: PendingSignIn<Draft>) =>
      finish(authCodeOf(answer), draft),
  });

  useEffect(() => {
    // A code is good once, and an effect may run twice.
    if (!pending || !readPendingSignIn()) return;
    clearPendingSignIn();
    if (pending.answer !== undefined) complete(pending);
  }, [pending, complete]);

  return {
    isOffered: getConfiguration().googleClientId !== null,
    /** Leaves for Google. The draft waits in session storage, so it must hold no password. */
    start: starting.mutate,
    /** What was given to `start`, for refilling the form on the way back. */
    draft: pending?.draft,
    isPending: starting.isPending || finishing.isPending,
    error: starting.isIdle ? finishing.error : starting.error,
    result: finishing.data,
  };
}
