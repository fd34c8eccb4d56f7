import { readFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { productionSettings, startApi, touchline } from '../../drill/harness/api-process.js';
import { startMailServer } from '../../drill/harness/mail-server.js';
import { residentMegabytes } from '../harness/resident-memory.js';
import { startMixedLoad } from './mixed-load.js';

const EVERY_SECONDS = 5;

/** The most that any of a process's children, which are its renderers, has ever held. */
function peakOfChildren(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g);
  return Math.max(...children.map((child) => residentMegabytes(child, 'VmHWM')));
}

/**
 * Runs `touchline serve` under load, and gives its resident megabytes for each minute.
 * @param {string} DATABASE_URL
 * @param {number} minutes
 * @returns {Promise<{ byMinute: number[][], renderer: number, done: number, failures: Error[] }>}
 */
export async function sampleMemory(DATABASE_URL, minutes) {
  const mail = await startMailServer();
  const api = await startApi(productionSettings({ DATABASE_URL, SMTP_URL: mail.url }));
  await touchline(api.env, 'deploy');
  const load = await startMixedLoad({ url: api.url, mail });

  const byMinute = Array.from({ length: minutes }, () => []);
  for (const samples of byMinute) {
    while (samples.length < 60 / EVERY_SECONDS) {
      await wait(EVERY_SECONDS * 1000);
      samples.push((await api.metric('process_resident_memory_bytes')) / 1e6);
    }
  }

  const renderer = peakOfChildren(api.pid());
  await load.stop();
  await api.stop();
  await mail.stop();
  const done = Object.values(load.done).reduce((sum, count) => sum + count);
  return { byMinute, renderer, done, failures: load.failures };
}
