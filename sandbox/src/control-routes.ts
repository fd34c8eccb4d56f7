import type { MovableClock, Site } from '@touchline/api';
import { bearerToken, isSameSecret, Refusal, validate } from '@touchline/api/kernel';
import { DAY, ResponseStatus } from '@touchline/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { factories } from './factories';
import { addInboxRoutes } from './mail/inbox-routes';
import type { ReceivedMail } from './mail/smtp';
import type { Reset } from './save-state';
import type { StandIn } from './stand-in';

/** Mail is styled inline, which the site's own policy forbids. No script runs on these pages. */
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";

const move = z.object({
  advanceMs: z
    .int()
    .min(0)
    .max(3650 * DAY),
});

const resetting = z.object({ empty: z.boolean().default(false) });

const ok = (data: object) => ({ status: ResponseStatus.Ok, messages: [], data });

interface Controls {
  site: Site;
  clock: MovableClock;
  standIns: StandIn[];
  mails: (to?: string) => ReceivedMail[];
  /** Demanded as a bearer token when set, for a sandbox that others can reach. */
  token?: string;
  /** Puts the site back as it started, where that is allowed. */
  reset: Reset;
}

/** The inbox, the clock, the factories and the reset. */
export function controlRoutes(app: FastifyInstance, controls: Controls, done: () => void): void {
  const { site, clock, standIns, mails, token, reset } = controls;

  app.addHook('onRequest', (request, _, next) => {
    const isAllowed = !token || isSameSecret(bearerToken(request) ?? '', token);
    next(
      isAllowed ? undefined : new Refusal('unauthenticated', 'SANDBOX_TOKEN is missing or wrong.'),
    );
  });
  app.addHook('onSend', async (_, reply) => {
    reply.headers({ 'content-security-policy': POLICY, 'cache-control': 'no-store' });
  });

  addInboxRoutes(app, site, mails);

  app.post('/sandbox/clock', async (request) => {
    clock.advance(validate(move, request.body).advanceMs);
    for (const { catchUp } of standIns) await catchUp?.();
    await site.sweep();
    await site.deliverMail();
    return ok({ now: clock.now() });
  });

  app.post('/sandbox/reset', async ({ body }) => {
    await reset(validate(resetting, body ?? {}));
    return ok({ now: clock.now() });
  });

  for (const [name, make] of Object.entries(factories)) {
    app.post(`/sandbox/make/${name}`, async ({ body }) => ok(await make(site, body ?? {})));
  }
  done();
}
