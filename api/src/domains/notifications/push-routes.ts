import { and, eq, or } from 'drizzle-orm';
import { ECDH } from 'node:crypto';
import { Refusal, route } from '../../kernel';
import { isPushService } from './push-services';
import { pushSubscriptions as subscriptions, type PushSubscription } from './tables';
import { CURVE, vapidOf } from './vapid';

const SECRET_BYTES = 16;

/** Whether a notice could be encrypted with them: an uncompressed point of the curve, and a secret. */
function areUsable({ p256dh, auth }: PushSubscription['keys']) {
  const point = Buffer.from(p256dh, 'base64url');
  try {
    const isPoint = point.equals(ECDH.convertKey(point, CURVE) as Buffer);
    return isPoint && Buffer.from(auth, 'base64url').length === SECRET_BYTES;
  } catch {
    return false;
  }
}

export const pushRoutes = [
  route('GET /push/status', {
    access: 'signed-in',
    async handle({ caller }, { db, settings }) {
      const serverKey = vapidOf(settings).publicKey;
      const isCurrent = and(
        eq(subscriptions.sessionId, caller.sessionId),
        eq(subscriptions.serverKey, serverKey),
      );
      return { serverKey, isOn: (await db.$count(subscriptions, isCurrent)) > 0 };
    },
  }),

  route('POST /push/subscribe', {
    access: 'signed-in',
    inPerson: true,
    rateLimit: 'COMMENT',
    async handle({ caller: { sessionId }, input: { endpoint, keys } }, { db, clock, settings }) {
      if (!isPushService(settings, endpoint)) {
        throw new Refusal(
          'invalid',
          settings.PUSH_SERVICE_URL
            ? 'This site is set up to notify only a test service, not real browsers.'
            : "This browser's push service is not one that we can send to.",
        );
      }
      if (!areUsable(keys)) throw new Refusal('invalid', "This browser's push keys are not valid.");

      const serverKey = vapidOf(settings).publicKey;
      await db.transaction(async () => {
        // A browser has one subscription, which passes to whoever turned it on last.
        await db
          .delete(subscriptions)
          .where(or(eq(subscriptions.sessionId, sessionId), eq(subscriptions.endpoint, endpoint)));
        await db
          .insert(subscriptions)
          .values({ sessionId, endpoint, keys, serverKey, createdAt: clock.now() })
          .onConflictDoNothing();
      });
    },
  }),

  route('POST /push/unsubscribe', {
    access: 'signed-in',
    handle: ({ caller }, { db }) =>
      db.delete(subscriptions).where(eq(subscriptions.sessionId, caller.sessionId)),
  }),
];
