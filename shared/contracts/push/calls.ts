import * as z from 'zod';
import type { Contracts } from '../contract';

const key = z.string().regex(/^[\w-]{1,200}={0,2}$/, 'A key is written in base64url');

export const pushCalls = {
  'GET /push/status': {
    summary: 'Whether this session gets notifications, and the key that a browser subscribes with',
    input: z.object({}),
    output: z.object({ isOn: z.boolean(), serverKey: z.string() }),
  },
  'POST /push/subscribe': {
    summary: "Send notifications to a browser's push subscription until this session ends",
    input: z.object({
      endpoint: z.url('The endpoint must be a web address').max(2000),
      keys: z.object({ p256dh: key, auth: key }),
    }),
    output: z.null(),
    invalidates: ['GET /push/status'],
  },
  'POST /push/unsubscribe': {
    summary: "Stop this session's notifications",
    input: z.object({}),
    output: z.null(),
    invalidates: ['GET /push/status'],
  },
} satisfies Contracts;
