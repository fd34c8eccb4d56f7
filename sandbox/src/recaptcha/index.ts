import formBody from '@fastify/formbody';
import { BOT_CHECK, MINUTE } from '@touchline/shared/contracts';
import fastify from 'fastify';
import { randomUUID } from 'node:crypto';
import { LOOPBACK } from '../listen-on-loopback';
import type { StandInOptions } from '../stand-in';

const SECRET = 'sandbox-secret';
const TOKEN_LIFETIME_MS = 2 * MINUTE;

interface Verdict {
  action: string;
  score: number;
  hostname: string;
}

/** A reCAPTCHA verifier. As with the real one, a token lasts two minutes and verifies once. */
export async function startRecaptcha({ clock, publicUrl }: StandInOptions) {
  const issued = new Map<string, { verdict: Verdict; expiresAt: Date }>();

  const app = fastify({ forceCloseConnections: true });
  await app.register(formBody);
  app.post<{ Body: { secret: string; response: string } }>('/api/siteverify', ({ body }) => {
    const token = issued.get(body.response);
    issued.delete(body.response);
    if (body.secret !== SECRET) return { success: false, 'error-codes': ['invalid-input-secret'] };
    return token && token.expiresAt > clock.now()
      ? { success: true, ...token.verdict }
      : { success: false, 'error-codes': ['timeout-or-duplicate'] };
  });
  const url = await app.listen({ host: LOOPBACK, port: 0 });

  return {
    env: { RECAPTCHA_URL: url, RECAPTCHA_SITE_KEY: 'sandbox', RECAPTCHA_SECRET: SECRET },
    close: () => app.close(),

    /** The token that a browser would get, by default one that passes. */
    issueToken(overrides: Partial<Verdict> = {}): string {
      const token = randomUUID();
      const passing = {
        action: BOT_CHECK.action,
        score: 0.9,
        hostname: new URL(publicUrl).hostname,
      };
      issued.set(token, {
        verdict: { ...passing, ...overrides },
        expiresAt: clock.after(TOKEN_LIFETIME_MS),
      });
      return token;
    },
  };
}
