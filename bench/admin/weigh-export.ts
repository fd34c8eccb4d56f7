import { setTimeout as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MB = 2 ** 20;
const NEWLINE = 10;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function liveBytes(): number {
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/**
 * Reads a download and keeps none of it, weighing this process, which is also the server, every
 * 4 MB. It stalls once, as a slow reader would, to catch a server that runs on ahead.
 */
export async function weighExport(request: () => Promise<Response>) {
  const before = liveBytes();
  // Kept whole, as collecting a response cancels its unread body.
  const response = await request();
  await pause(3000);

  let [bytes, lines, weighedAt, peak] = [0, 0, 0, liveBytes()];
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    for (const byte of chunk) if (byte === NEWLINE) lines++;
    if (bytes - weighedAt > 4 * MB) [weighedAt, peak] = [bytes, Math.max(peak, liveBytes())];
  }
  return { rows: lines - 1, fileMb: bytes / MB, growthMb: Math.max(0, peak - before) / MB };
}
