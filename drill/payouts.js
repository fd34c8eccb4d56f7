import assert from 'node:assert/strict';
import { createClock, createSite, readSettings } from '@touchline/api';
import { startPostgres } from '../bench/harness/postgres.ts';
import { factories } from '../sandbox/src/factories/index.ts';
import { startStripe } from '../sandbox/src/stripe/index.ts';
import { productionSettings, startApi } from './harness/api-process.js';
import { startMailServer } from './harness/mail-server.js';
import { scratchFolder } from './harness/scratch.js';
import { until } from './harness/until.js';
import { createVisitor } from './harness/visitor.js';

/** A sweep that was killed holds up the next for five minutes. */
const RECOVERY_SECONDS = 450;

/** An API that is killed between moving money and recording it pays nobody twice, and leaves nobody out. */
export default async function (check) {
  const [postgres, mail] = await Promise.all([startPostgres(), startMailServer()]);
  const clock = createClock();
  const stripe = await startStripe({
    dataDir: scratchFolder(),
    clock,
    publicUrl: 'http://localhost',
  });
  const { records, holdNext, failWebhooks } = stripe.controls;
  failWebhooks(() => 'lost');

  const stores = { DATABASE_URL: postgres.newDatabase(), SMTP_URL: mail.url };
  const api = await startApi(
    productionSettings({ ...stores, ...stripe.env, BOOKING_PAYMENTS: 'true' }),
  );
  // It sets the scene and runs no sweeps, so whatever is put right is the restarted process's doing.
  const insideSettings = readSettings({
    ...api.env,
    PORT: String(api.port),
    METRICS_PORT: undefined,
    LOG_LEVEL: 'error',
  });
  const inside = await createSite(insideSettings, { clock, inBackground: false });
  await inside.app.register(stripe.routes);
  const recorded = async (kind) =>
    (
      await inside.context.db.executeSql(
        'select pence from card_movements where kind = $1 order by id',
        [kind],
      )
    ).rows.map(({ pence }) => pence);

  const { players } = await factories.club(inside, { option: 1, players: 1, payouts: true });
  const paid = { player: { email: players[0].email }, fee: 600, travel: 25, card: 'paid' };
  const finished = await factories.booking(inside, { ...paid, inDays: -1 });
  const coming = await factories.booking(inside, { ...paid, inDays: 20 });

  /** Takes a step as the buyer, and has the API check the booking without waiting for its sweep. */
  async function actOn({ guid, business }, action) {
    const call = createVisitor(api.url);
    await call('POST /auth/login', { email: business.email, password: business.password });
    const { payKey: key } = await call('GET /cardPayments/get', { guid });
    await call('POST /enquiries/act', { guid, action, text: 'A fictional reason.' });
    call('POST /cardPayments/confirm', { key }).catch(() => {});
  }

  await check(
    'The API is killed after Stripe has made a transfer and a refund, and before it records them',
    async () => {
      const held = Promise.all([holdNext('POST /v1/transfers'), holdNext('POST /v1/refunds')]);
      await actOn(finished, 'complete');
      await actOn(coming, 'cancel');
      const releases = await held;
      await api.stop('SIGKILL');
      for (const release of releases) release();

      assert.deepEqual([records.transfers.length, records.refunds.length], [1, 1]);
      assert.deepEqual([await recorded('transfer'), await recorded('refund')], [[], []]);
    },
  );

  await check(
    'After a restart each is made once, with no webhook and with the idempotency keys forgotten',
    async () => {
      records.replies.length = 0;
      const startedAt = Date.now();
      await api.start();
      await until(async () => {
        assert.deepEqual(
          [await recorded('transfer'), await recorded('refund')],
          [[505_00, 120_00], [625_00]],
        );
      }, RECOVERY_SECONDS);

      const amounts = (list) => list.map(({ amount }) => amount);
      assert.deepEqual(
        [amounts(records.transfers), amounts(records.refunds)],
        [[505_00, 120_00], [625_00]],
      );
      return `${Math.round((Date.now() - startedAt) / 1000)} s`;
    },
  );

  await Promise.all([api.stop(), inside.close()]);
  await Promise.all([stripe.close(), mail.stop(), postgres.crash()]);
}
