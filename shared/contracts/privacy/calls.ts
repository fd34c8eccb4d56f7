import * as z from 'zod';
import type { Contracts } from '../contract';

export const privacyCalls = {
  'GET /users/downloadPersonalData': {
    summary: 'A zip of everything that is held about the caller',
    input: z.object({}),
    output: z.file(),
  },
  'DELETE /users/deleteMyAccount': {
    summary:
      'Leave the current organisation, or delete it if the caller owns it. Whoever then belongs nowhere loses their account',
    input: z.object({}),
    output: z.null(),
  },
} satisfies Contracts;
