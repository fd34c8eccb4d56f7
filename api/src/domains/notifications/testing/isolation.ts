import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { own } from '../../../testing/isolation';

/** A subscription at a push service of the test's own, so that no later case can notify a real one. */
async function aSubscription({ site }) {
  const service = createServer((_, response) => response.writeHead(410).end()).unref();
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const PUSH_SERVICE_URL = `http://127.0.0.1:${service.address().port}`;
  Object.assign(site.settings, { PUSH_SERVICE_URL });

  const p256dh = createECDH('prime256v1').generateKeys('base64url');
  const auth = randomBytes(16).toString('base64url');
  return { endpoint: `${PUSH_SERVICE_URL}/${randomUUID()}`, keys: { p256dh, auth } };
}

export default {
  'GET /push/status': own('signed-in'),
  'POST /push/subscribe': own('signed-in', aSubscription),
  'POST /push/unsubscribe': own('signed-in'),
};
