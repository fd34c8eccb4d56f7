import { createECDH, createHmac } from 'node:crypto';
import type { Settings } from '../../kernel';

export const CURVE = 'prime256v1';

/** How the site identifies itself to push services. The keys are derived, so every process has the same. */
export function vapidOf({ JWT_SECRET, SUPPORT_EMAIL }: Settings) {
  const privateKey = createHmac('sha256', JWT_SECRET).update('web push').digest();
  const pair = createECDH(CURVE);
  pair.setPrivateKey(privateKey);
  return {
    subject: `mailto:${SUPPORT_EMAIL}`,
    publicKey: pair.getPublicKey('base64url'),
    privateKey: privateKey.toString('base64url'),
  };
}
