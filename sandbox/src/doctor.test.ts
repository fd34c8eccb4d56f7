import formBody from '@fastify/formbody';
import { diagnose } from '@touchline/api/operations/doctor';
import { createTestClock } from '@touchline/api/testing';
import fastify from 'fastify';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSmtp } from './mail/smtp';
import { startRecaptcha } from './recaptcha';
import { startStripe } from './stripe';

const PUBLIC_URL = 'https://site.example';
const dataDir = mkdtempSync(join(tmpdir(), 'touchline-test-'));
const options = { clock: createTestClock(), publicUrl: PUBLIC_URL, dataDir };
const [smtp, recaptcha] = [await startSmtp(options), await startRecaptcha(options)];

// Stripe set up in several ways, and the parts of Google and S3 that only the doctor asks for.
const services = await fastify({ forceCloseConnections: true }).register(formBody);
const stripeList = (data) => (request, reply) =>
  ({
    'Bearer sk_test_ready': () => ({ object: 'list', data }),
    'Bearer sk_test_new': () => ({ object: 'list', data: [] }),
  })[request.headers.authorization]?.() ??
  reply.code(401).send({ error: { message: 'Invalid API Key' } });
const OLD_SITE = 'https://old.touchline.test';
const webhook = (site, ...enabled_events) => ({
  url: `${site}/api/payments/webhook`,
  status: 'enabled',
  enabled_events,
});
const connectWebhook = (site, application) => ({
  ...webhook(site, '*'),
  url: `${site}/api/payments/connect-webhook`,
  application,
});
const platform = (country, default_currency, interval) => ({
  country,
  default_currency,
  settings: { payouts: { schedule: { interval } } },
});
const isNew = ({ headers }) => headers.authorization === 'Bearer sk_test_new';
services
  .get(
    '/v1/webhook_endpoints',
    stripeList([
      webhook(PUBLIC_URL, '*'),
      connectWebhook(PUBLIC_URL, 'ca_1'),
      webhook(OLD_SITE, 'customer.subscription.updated'),
      connectWebhook(OLD_SITE, null),
    ]),
  )
  .get('/v1/account', (request) =>
    isNew(request) ? platform('IE', 'eur', 'daily') : platform('GB', 'gbp', 'manual'),
  )
  .get('/v1/accounts', (request, reply) =>
    isNew(request) ? reply.code(403).send({ error: { message: 'Not a platform' } }) : { data: [] },
  )
  .get('/v1/billing_portal/configurations', stripeList([{ id: 'bpc_1' }]))
  .get('/.well-known/openid-configuration', () => ({ issuer: url, token_endpoint: `${url}/token` }))
  .post('/token', ({ body }, reply) =>
    body.client_secret === 'right'
      ? reply.code(400).send({ error: 'invalid_grant' })
      : reply.code(401).send({ error: 'invalid_client' }),
  )
  .get('/missing/', (_, reply) =>
    reply.code(404).type('application/xml').send('<Error><Code>NoSuchBucket</Code></Error>'),
  );
const url = await services.listen({ host: '127.0.0.1', port: 0 });

const gone = fastify();
const nobody = new URL(await gone.listen({ host: '127.0.0.1', port: 0 })).host;
await gone.close();

afterAll(async () => {
  await Promise.all([smtp, recaptcha, services].map((each) => each.close()));
  rmSync(dataDir, { recursive: true });
});

const HEALTHY = {
  ...smtp.env,
  ...recaptcha.env,
  PUBLIC_URL,
  DATA_DIR: join(dataDir, 'unused'),
  DATABASE_URL: process.env.TEST_DATABASE_URL,
  JWT_SECRET: 'x'.repeat(32),
  MAIL_FROM: 'hello@site.example',
  STRIPE_API_URL: url,
  STRIPE_SECRET_KEY: 'sk_test_ready',
  STRIPE_WEBHOOK_SECRET: 'whsec_1',
  GOOGLE_ISSUER_URL: url,
  GOOGLE_CLIENT_ID: 'id',
  GOOGLE_CLIENT_SECRET: 'right',
};

const CONNECT = { STRIPE_CONNECT_WEBHOOK_SECRET: 'whsec_2' };

const remedies = async (changes) =>
  (await diagnose({ ...HEALTHY, ...changes })).flatMap(({ service, faults }) =>
    faults.map(({ remedy }) => `${service}: ${remedy}`),
  );

it('finds nothing wrong with healthy services, and writes and sends nothing', async () => {
  expect(await remedies(CONNECT)).toEqual([]);
  expect(existsSync(HEALTHY.DATA_DIR)).toBe(false);
  expect(smtp.mails()).toEqual([]);
});

it("finds nothing wrong with the demo's Stripe", async () => {
  const stripe = await startStripe(options);
  expect(await remedies(stripe.env).finally(stripe.close)).toEqual([]);
});

it('says which services are not set up', async () => {
  const results = await diagnose({ ...HEALTHY, STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' });
  expect(results).toContainEqual({
    service: 'Stripe',
    skipped: 'STRIPE_SECRET_KEY is not set',
    faults: [],
  });
});

writeFileSync(join(dataDir, 'a-file'), '');
const BUCKET = {
  S3_BUCKET: 'missing',
  S3_ENDPOINT: url,
  S3_ACCESS_KEY_ID: 'a',
  S3_SECRET_ACCESS_KEY: 'b',
};

it.each([
  ['no database', { DATABASE_URL: `postgres://${nobody}/site` }, [/^Database: .*DATABASE_URL/]],
  ['no mail server', { SMTP_URL: `smtp://${nobody}` }, [/^Mail: Check the host/]],
  ['the default sender', { MAIL_FROM: '' }, [/^Mail: Set MAIL_FROM/]],
  ['a file for a folder', { DATA_DIR: join(dataDir, 'a-file') }, [/^File store: .*DATA_DIR/]],
  ['no bucket', BUCKET, [/^File store: Make the bucket/]],
  ['a wrong Stripe key', { STRIPE_SECRET_KEY: 'pk_test_1' }, [/^Stripe: Set STRIPE_SECRET_KEY/]],
  [
    'a new Stripe account',
    { STRIPE_SECRET_KEY: 'sk_test_new' },
    [/^Stripe: Add one/, /^Stripe: Save its settings/],
  ],
  ['missing Stripe events', { PUBLIC_URL: OLD_SITE }, [/^Stripe: Add these.*charge.refunded/]],
  [
    'card payments with no Connect secret',
    { BOOKING_PAYMENTS: 'true' },
    [/^Stripe Connect: Set STRIPE_CONNECT_WEBHOOK_SECRET/],
  ],
  [
    'one secret for both webhooks',
    { STRIPE_CONNECT_WEBHOOK_SECRET: 'whsec_1' },
    [/^Stripe Connect: Copy each/],
  ],
  [
    'a Connect webhook that listens to the wrong account',
    { ...CONNECT, PUBLIC_URL: OLD_SITE },
    [
      /^Stripe: Add these/,
      /^Stripe Connect: Add these.*dispute.created/,
      /^Stripe Connect: Add one.*connected accounts/,
    ],
  ],
  [
    'a Stripe account that is not ready to be a platform',
    { ...CONNECT, STRIPE_SECRET_KEY: 'sk_test_new' },
    [
      /^Stripe: Add one/,
      /^Stripe: Save/,
      /Use one that is/,
      /payout schedule manual/,
      /Set up Connect/,
      /Add one.*your account/,
      /Add one.*connected accounts/,
    ],
  ],
  ['a wrong Google secret', { GOOGLE_CLIENT_SECRET: 'wrong' }, [/^Google: Copy GOOGLE_CLIENT_ID/]],
  ['a wrong reCAPTCHA secret', { RECAPTCHA_SECRET: 'wrong' }, [/^reCAPTCHA: Set RECAPTCHA_SECRET/]],
])('gives the remedy for %s', async (_, changes, expected) => {
  expect(await remedies(changes)).toEqual(expected.map((each) => expect.stringMatching(each)));
});
