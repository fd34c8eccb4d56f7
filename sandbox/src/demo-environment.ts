import {
  localSecret,
  RAISED_ADDRESS_LIMITS,
  withoutBlanks,
  type Environment,
} from '@touchline/api';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { listenOnLoopback } from './listen-on-loopback';

/** Whatever the environment says, the demo listens on loopback and calls no outside host. */
const ALWAYS = {
  HOST: 'localhost',
  GRAVATAR: 'false',
  RECAPTCHA_SITE_KEY: undefined,
  RECAPTCHA_SECRET: undefined,
  S3_BUCKET: undefined,
};

async function freePort(): Promise<string> {
  const { port, close } = await listenOnLoopback(createServer());
  await close();
  return String(port);
}

/** The demo's settings, apart from those of its stand-ins. `PORT=0` picks any free port. */
export async function demoEnvironment(given: Environment): Promise<Environment> {
  const env = withoutBlanks(given);
  return {
    ...RAISED_ADDRESS_LIMITS,
    RELEASE_REPORTERS_PER_ADDRESS: '1000',
    HOST_TWO_STEP_REQUIRED: 'false',
    BOOKING_PAYMENTS: 'true',
    LOG_LEVEL: 'warn',
    ...env,
    ...ALWAYS,
    JWT_SECRET: env.JWT_SECRET ?? localSecret(resolve(env.DATA_DIR ?? '.data'), 'jwt-secret'),
    PORT: env.PORT === '0' ? await freePort() : env.PORT,
  };
}
