import { SECOND } from '@touchline/shared/contracts';
import { setTimeout as delay } from 'node:timers/promises';
import type { Settings } from '../../kernel';
import { readSettings, withoutBlanks, type Environment } from '../read-settings';
import type { Check, Fault } from './check';
import { connectCheck } from './check-connect';
import { databaseCheck } from './check-database';
import { filesCheck } from './check-files';
import { mailCheck } from './check-mail';
import { googleCheck, recaptchaCheck } from './check-sign-in';
import { stripeCheck } from './check-stripe';

const CHECKS = [
  databaseCheck,
  mailCheck,
  filesCheck,
  stripeCheck,
  connectCheck,
  googleCheck,
  recaptchaCheck,
];

const PATIENCE_SECONDS = 20;

async function giveUpOn({ service, remedyFor }: Check) {
  await delay(PATIENCE_SECONDS * SECOND, undefined, { ref: false });
  const problem = `It did not answer in ${PATIENCE_SECONDS} seconds.`;
  return { service, faults: [{ problem, remedy: remedyFor(new Error(problem)) }] };
}

async function runCheck({ service, skip, run, remedyFor }: Check, settings: Settings) {
  const skipped = skip?.(settings);
  const faults: Fault[] = [];
  try {
    if (!skipped) for await (const fault of run(settings)) faults.push(fault);
  } catch (error) {
    faults.push({ problem: (error as Error).message, remedy: remedyFor(error as Error) });
  }
  return { service, skipped, faults };
}

/** Tries each outside service that these settings name, and changes nothing. */
export function diagnose(env: Environment) {
  // With no release token given, reading the settings would write one.
  const settings = readSettings({ RELEASE_TOKEN: '-'.repeat(32), ...withoutBlanks(env) });
  return Promise.all(CHECKS.map((check) => runCheck(check, settings)));
}

/** `diagnose` for a running site, whose host will not wait long for an answer. */
export const tryServices = (settings: Settings) =>
  Promise.all(CHECKS.map((check) => Promise.race([runCheck(check, settings), giveUpOn(check)])));
