import assert from 'node:assert/strict';
import { RENDERING_HEADER } from '@touchline/api/delivery/document';
import { productionSettings, startApi, touchline } from '../../drill/harness/api-process.js';
import { startMailServer } from '../../drill/harness/mail-server.js';
import { createVisitor } from '../../drill/harness/visitor.js';

/**
 * `touchline serve` with the real apps, in a process apart from the one that times it.
 * @param {string} DATABASE_URL
 */
export async function startSite(DATABASE_URL) {
  const mail = await startMailServer();
  const api = await startApi(productionSettings({ DATABASE_URL, SMTP_URL: mail.url }));
  await touchline(api.env, 'deploy');
  // The release gate has drawn a search, which loaded the listings.
  await api.stop();
  await api.start();

  return {
    /** @type {(name: string, input?: object) => Promise<unknown>} */
    call: createVisitor(api.url),
    /**
     * Gives what the reply says of its drawing.
     * @param {string} path
     */
    async get(path) {
      const response = await fetch(api.url + path);
      await response.arrayBuffer();
      assert.equal(response.status, 200, path);
      return response.headers.get(RENDERING_HEADER);
    },
    megabytes: async () => (await api.metric('process_resident_memory_bytes')) / 1e6,
    async stop() {
      await api.stop();
      await mail.stop();
    },
  };
}
