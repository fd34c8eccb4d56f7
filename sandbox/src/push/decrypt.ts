import { createDecipheriv, hkdfSync, type ECDH } from 'node:crypto';

const SALT_END = 16;
const KEY_START = 21;
const KEY_END = KEY_START + 65;
const TAG_BYTES = 16;
const LAST_RECORD = 2;

const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, bytes: number) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, bytes));

/** Opens a message as a browser does (RFC 8291), apart from the library that sealed it. Throws if it cannot. */
export function decrypt(message: Buffer, pair: ECDH, auth: Buffer): string {
  const salt = message.subarray(0, SALT_END);
  const senderKey = message.subarray(KEY_START, KEY_END);
  const record = message.subarray(KEY_END);
  if (record.length > message.readUInt32BE(SALT_END)) throw new Error('It has several records.');

  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), senderKey]);
  const secret = derive(pair.computeSecret(senderKey), auth, info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-TAG_BYTES));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -TAG_BYTES)), cipher.final()]);

  const end = padded.findLastIndex((byte) => byte !== 0);
  if (padded[end] !== LAST_RECORD) throw new Error('Its padding is wrong.');
  return padded.subarray(0, end).toString();
}
