import * as z from 'zod';
import type { Contracts } from '../contract';

const signedIn = z.object({ jwtToken: z.string() });

export const authCalls = {
  'POST /auth/refreshToken': {
    summary: 'Exchange the refresh cookie for a new access token and a new cookie',
    input: z.object({ switchToCurrent: z.boolean().optional() }),
    output: signedIn,
  },
  'POST /auth/revokeToken': {
    summary: 'Sign out: end the session that the cookie or the token belongs to',
    input: z.object({ token: z.string().optional() }),
    output: z.null(),
  },
  'POST /auth/switchTenant': {
    summary: "Make another of the caller's organisations current, by its id or guid",
    input: z.object({ id: z.union([z.int(), z.guid()]) }),
    output: signedIn,
  },
} satisfies Contracts;
