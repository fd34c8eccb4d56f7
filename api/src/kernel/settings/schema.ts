import * as z from 'zod';
import { DEFAULT_TIMEOUTS } from '../database/timeouts';
import { rateLimits } from './rate-limit-settings';
import { address, count, secret, text, url, webUrl, wholeNumber } from './setting-types';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

const server = {
  HOST: text.default('0.0.0.0'),
  PORT: wholeNumber(1, 65_535).default(3000),
  PUBLIC_URL: webUrl.optional(),
  TRUST_PROXY: text.optional(),
  DATA_DIR: text.default('.data'),
  DATABASE_URL: url('postgres', 'postgresql').optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 1000).default(10),
  DATABASE_LOCK_SECONDS: wholeNumber(0, 86_400).default(DEFAULT_TIMEOUTS.lock),
  DATABASE_STATEMENT_SECONDS: wholeNumber(0, 86_400).default(DEFAULT_TIMEOUTS.statement),
  DATABASE_IDLE_SECONDS: wholeNumber(0, 86_400).default(DEFAULT_TIMEOUTS.idle),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  METRICS_HOST: text.default('127.0.0.1'),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  DRAIN_SECONDS: wholeNumber(0, 300).default(3),
  JWT_SECRET: secret,
  RELEASE_TOKEN: secret.optional(),
};

const site = {
  SITE_NAME: text.default('Touchline'),
  SUPPORT_EMAIL: address.default('support@touchline.test'),
  OPERATOR_NAME: text.optional(),
  OPERATOR_COMPANY_NUMBER: text.optional(),
  OPERATOR_ADDRESS: text.optional(),
  OPERATOR_VAT_NUMBER: text.optional(),
};

const services = {
  SMTP_URL: url('smtp', 'smtps'),
  MAIL_FROM: address.default('hello@touchline.test'),
  MAIL_RETRY_SECONDS: wholeNumber(0).default(10),
  STRIPE_SECRET_KEY: text.optional(),
  STRIPE_WEBHOOK_SECRET: text.optional(),
  STRIPE_CONNECT_WEBHOOK_SECRET: text.optional(),
  STRIPE_API_URL: webUrl.optional(),
  STRIPE_DASHBOARD_URL: webUrl.optional(),
  S3_BUCKET: text.optional(),
  S3_REGION: text.default('eu-west-2'),
  S3_ENDPOINT: webUrl.optional(),
  S3_ACCESS_KEY_ID: text.optional(),
  S3_SECRET_ACCESS_KEY: text.optional(),
  MEDIA_CLIENT_KEY: text.default('touchline-web'),
};

const limits = {
  PENDING_UPLOAD_HOURS: count(24),
  AUDIT_DAYS: count(730),
  RATE_LIMIT_WINDOW_MINUTES: count(15),
  // Kinds of call that several domains have.
  ...rateLimits({ LINK: [60, 200], LOOKUP: [600, 1200], UPLOAD: [100, 300], COMMENT: [100, 300] }),
};

export const kernelSettings = { ...server, ...site, ...services, ...limits };

export const PAIRED_SETTINGS: [keyof Settings, keyof Settings][] = [
  ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
  ['S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
];

/** The values that a feature's settings have once they are read. */
export type SettingsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** Every setting, by its name in the environment. Each module adds its own to this interface. */
export interface Settings extends SettingsOf<typeof kernelSettings> {
  PUBLIC_URL: string;
  RELEASE_TOKEN: string;
}
