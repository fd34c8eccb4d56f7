import { DAY, SECOND } from '@touchline/shared/contracts';
import type { Notice } from '@touchline/shared/contracts/push/notice';
import { hash } from 'node:crypto';
import webPush from 'web-push';
import type { Context } from '../../kernel';
import { isPushService } from './push-services';
import type { PushSubscription } from './tables';
import { vapidOf } from './vapid';

export const TIMEOUT_MS = 10 * SECOND;
const TOPIC_LENGTH = 32;

/** `done` is sent, or refused for good. `gone` is a subscription that will never work again. */
type Outcome = { result: 'done' | 'gone' } | { result: 'retry'; afterMs: number };

/** Encrypts a notice for one browser, and hands it to that browser's push service. */
export async function postNotice(
  { settings, log }: Context,
  subscription: PushSubscription,
  notice: Notice,
): Promise<Outcome> {
  const { endpoint, serverKey } = subscription;
  const vapidDetails = vapidOf(settings);
  if (serverKey !== vapidDetails.publicKey || !isPushService(settings, endpoint)) {
    return { result: 'gone' };
  }

  // The endpoint's path is a secret, so only its host is logged.
  const { host } = new URL(endpoint);
  try {
    const { headers, body } = webPush.generateRequestDetails(subscription, JSON.stringify(notice), {
      vapidDetails,
      TTL: DAY / SECOND,
      urgency: 'high',
      topic: hash('sha256', notice.tag, 'base64url').slice(0, TOPIC_LENGTH),
    });
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();

    const { ok, status } = response;
    if (status === 404 || status === 410) return { result: 'gone' };
    if (!ok) log.warn({ host, status }, 'A push service refused a notice');
    if (status !== 429 && status < 500) return { result: 'done' };
    const afterMs = Number(response.headers.get('retry-after')) * SECOND || 0;
    return { result: 'retry', afterMs: Math.min(afterMs, DAY) };
  } catch (err) {
    log.warn({ host, err }, 'A push service could not be reached');
    return { result: 'retry', afterMs: 0 };
  }
}
