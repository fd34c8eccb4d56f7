import { getConfiguration } from '@touchline/shared/api';
import { BOT_CHECK, SECOND } from '../contracts';
import { refusal } from './refusal';

const NOT_LOADED = 'Google ReCaptcha not loaded, please refresh the page';
const NO_TOKEN = 'Failed to generate ReCaptcha token, please refresh the page.';
const SCRIPT_ID = 'recaptcha';
const TRY_TIMEOUT_MS = 5 * SECOND;

declare global {
  interface Window {
    /** Google's loader defines it first, and adds `execute` once the rest has arrived. */
    grecaptcha?: {
      execute?: (siteKey: string, options: { action: string }) => PromiseLike<string>;
    };
  }
}

const pause = (ms: number) => new Promise<undefined>((resolve) => setTimeout(resolve, ms));

export function loadBotCheck(): void {
  const { reCaptchaSiteKey, reCaptchaScriptUrl } = getConfiguration();
  if (!reCaptchaSiteKey || !reCaptchaScriptUrl || document.getElementById(SCRIPT_ID)) return;

  const src = new URL(reCaptchaScriptUrl, location.origin);
  src.searchParams.set('render', reCaptchaSiteKey);
  const script = Object.assign(document.createElement('script'), { id: SCRIPT_ID, src: src.href });
  script.addEventListener('error', () => script.remove());
  document.head.append(script);
}

async function tryForToken(siteKey: string): Promise<string | undefined> {
  loadBotCheck();
  try {
    const token = window.grecaptcha?.execute?.(siteKey, { action: BOT_CHECK.action });
    return await Promise.race([token, pause(TRY_TIMEOUT_MS)]);
  } catch {
    return undefined;
  }
}

export async function botCheckToken(): Promise<string | null> {
  const { reCaptchaSiteKey } = getConfiguration();
  if (!reCaptchaSiteKey) return null;

  for (let attempt = 1; attempt <= BOT_CHECK.attempts; attempt++) {
    if (attempt > 1) await pause(BOT_CHECK.waitMs);
    const token = await tryForToken(reCaptchaSiteKey);
    if (token) return token;
  }
  throw refusal(window.grecaptcha?.execute ? NO_TOKEN : NOT_LOADED);
}
