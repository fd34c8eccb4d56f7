import { DAY, SECOND } from '@touchline/shared/contracts';
import { jwtVerify } from 'jose';
import { createPublicKey } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import * as z from 'zod';

const pushHeaders = z.object({
  ttl: z.string().regex(/^\d+$/),
  'content-encoding': z.literal('aes128gcm'),
  urgency: z.enum(['very-low', 'low', 'normal', 'high']).optional(),
  topic: z
    .string()
    .regex(/^[\w-]{1,32}$/)
    .optional(),
});

function publicKeyOf(serverKey: string) {
  const point = Buffer.from(serverKey, 'base64url');
  const [x, y] = [1, 33].map((start) => point.subarray(start, start + 32).toString('base64url'));
  return createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
}

async function isSigned(token: string, serverKey: string, audience: string) {
  const checks = { audience, algorithms: ['ES256'], requiredClaims: ['exp', 'sub'] };
  const verified = await jwtVerify(token, publicKeyOf(serverKey), checks).catch(() => undefined);
  if (!verified) return false;
  const { exp = 0, sub = '' } = verified.payload;
  return exp * SECOND <= Date.now() + DAY && /^(mailto|https):/.test(sub);
}

/** The status with which a push service refuses these headers (RFC 8030 and 8292), if it does. */
export async function refusalOf(headers: IncomingHttpHeaders, serverKey: string, origin: string) {
  const [, token, key] = /^vapid t=([^,]+), ?k=(.+)$/.exec(headers.authorization ?? '') ?? [];
  if (!token) return 401;
  if (key !== serverKey || !(await isSigned(token, serverKey, origin))) return 403;
  return pushHeaders.safeParse(headers).success ? undefined : 400;
}
