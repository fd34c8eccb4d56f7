import assert from 'node:assert/strict';
import { openAsBlob, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MEDIA_KEY_HEADER } from '@touchline/shared/contracts/media/presets';
import { productionSettings, startApi } from '../../drill/harness/api-process.js';
import { signUpPlayer } from '../../drill/harness/journeys.js';
import { startMailServer } from '../../drill/harness/mail-server.js';
import { scratchFolder } from '../../drill/harness/scratch.js';
import { steadily } from '../../drill/harness/steadily.js';
import { PASSWORD } from '../../platform/testing/browser/open-browser.js';
import { residentMegabytes } from '../harness/resident-memory.js';
import { timed } from '../harness/timing.ts';
import { largestVideo, phonePhoto, progressivePhoto } from './samples.js';

export const AT_ONCE = 20;
const BYSTANDER_EVERY_MS = 50;

/** Linux keeps each process's highest resident size, so no peak falls between two samples. */
function watchMemory(pid) {
  const before = residentMegabytes(pid, 'VmRSS');
  return () => residentMegabytes(pid, 'VmHWM') - before;
}

/** Restarts the process, so that no burst reuses memory that the last one left. */
async function burst(api, bystander, name, work) {
  await api.stop();
  await api.start();
  await bystander.call('GET /users/get');
  const growth = watchMemory(api.pid());
  const waits = [];
  const calls = steadily({
    calls: [
      BYSTANDER_EVERY_MS,
      async () => waits.push(await timed(() => bystander.call('GET /users/get'))),
    ],
  });

  const failures = [];
  const attempt = () => work().catch((error) => failures.push(error));
  const ms = await timed(() => Promise.all(Array.from({ length: AT_ONCE }, attempt)));
  await calls.stop();
  return {
    name,
    waits,
    seconds: ms / 1000,
    growthMb: growth(),
    failures: [...failures, ...calls.failures].map(String),
  };
}

/**
 * Runs `touchline serve`, and gives what each burst of files did to it.
 * @param {string} DATABASE_URL
 * @returns {AsyncGenerator<{ name: string, waits: number[], seconds: number, growthMb: number, failures: string[] }>}
 */
export async function* measureBursts(DATABASE_URL) {
  const mail = await startMailServer();
  const api = await startApi(
    productionSettings({ DATABASE_URL, SMTP_URL: mail.url, EXPORT_LIMIT_PER_ACCOUNT: AT_ONCE }),
  );
  const site = { url: api.url, mail };
  const [sender, bystander] = [await signUpPlayer(site), await signUpPlayer(site)];
  const { jwtToken } = await sender.call('POST /auth/login', {
    email: sender.email,
    password: PASSWORD,
  });

  async function send(path, options) {
    const headers = { authorization: `Bearer ${jwtToken}`, [MEDIA_KEY_HEADER]: 'touchline-web' };
    const response = await fetch(`${api.url}/api${path}`, { headers, ...options });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }

  /** The file is sent from disk, so that this process, which is also the bystander, stays light. */
  async function uploader(preset, bytes) {
    const path = join(scratchFolder(), 'upload');
    writeFileSync(path, bytes);
    const body = new FormData();
    body.append('validationPresetId', preset);
    body.append('file', await openAsBlob(path));
    return async () =>
      (await (await send('/v1/files/UploadPending', { method: 'POST', body })).json()).data[0];
  }

  async function downloadData() {
    const { body } = await send('/users/downloadPersonalData');
    let size = 0;
    for await (const chunk of body) size += chunk.length;
    assert(size > 50e6, 'The download lacks the video');
  }

  const uploadVideo = await uploader('post-video', await largestVideo());
  yield await burst(api, bystander, 'a 50 MB video', uploadVideo);
  for (const [name, make] of [
    ['a 48-megapixel phone photo', phonePhoto],
    ['a 16-megapixel progressive JPEG', progressivePhoto],
  ]) {
    yield await burst(api, bystander, name, await uploader('post-image', await make()));
  }
  const { fileId } = await uploadVideo();
  await sender.call('POST /posts/create', { text: 'Highlights', media: [{ fileId }] });
  yield await burst(api, bystander, 'a data download that holds such a video', downloadData);

  await api.stop();
  await mail.stop();
}
