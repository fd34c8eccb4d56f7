import { BOT_CHECK, SECOND } from '@touchline/shared/contracts';
import * as z from 'zod';
import { audit, Refusal, type Context, type Exchange, type Settings } from '../../../kernel';

const TIMEOUT_MS = 5 * SECOND;

const verdict = z.object({
  success: z.boolean(),
  score: z.number().default(0),
  action: z.string().optional(),
  hostname: z.string().optional(),
  'error-codes': z.array(z.string()).default([]),
});

/** These are the site's fault, whoever is asking. */
const SECRET_ERRORS = ['missing-input-secret', 'invalid-input-secret'];

/** What reCAPTCHA says of a token. `isSecretWrong` means that it would refuse any. */
export async function verifyBotToken(
  { RECAPTCHA_URL, RECAPTCHA_SECRET: secret = '' }: Settings,
  fields: { response: string; remoteip?: string },
) {
  const response = await fetch(`${RECAPTCHA_URL}/api/siteverify`, {
    method: 'POST',
    body: new URLSearchParams({ secret, ...fields }),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { 'error-codes': errors, ...rest } = verdict.parse(await response.json());
  const isSecretWrong = errors.some((code) => SECRET_ERRORS.includes(code));
  return { isSecretWrong, details: { ...rest, errors } };
}

async function askVerifier({ settings, log }: Context, response: string, remoteip: string) {
  try {
    const { isSecretWrong, details } = await verifyBotToken(settings, { response, remoteip });
    if (isSecretWrong) throw new Error('reCAPTCHA does not accept RECAPTCHA_SECRET');
    return details;
  } catch (err) {
    log.error({ err }, 'The bot check could not be made');
    throw new Refusal(
      'unavailable',
      'reCAPTCHA cannot be reached at the moment. Please try again shortly.',
    );
  }
}

/** Refuses a request that reCAPTCHA does not take for a person's, if the check is configured. */
export async function checkBot(
  context: Context,
  { request }: Exchange,
  token: string | null | undefined,
): Promise<void> {
  const { RECAPTCHA_SECRET: secret, RECAPTCHA_MIN_SCORE_PERCENT, PUBLIC_URL } = context.settings;
  if (!secret) return;
  if (!token) throw new Refusal('invalid', 'reCAPTCHA verification is required, please try again');

  const details = await askVerifier(context, token, request.ip);
  const isPerson =
    details.success &&
    details.action === BOT_CHECK.action &&
    details.hostname === new URL(PUBLIC_URL).hostname &&
    details.score >= RECAPTCHA_MIN_SCORE_PERCENT / 100;
  if (!isPerson) {
    await audit(context, 'botCheck.failed', { ipAddress: request.ip }, { details });
    throw new Refusal('invalid', 'reCAPTCHA verification failed, please try again');
  }
}
