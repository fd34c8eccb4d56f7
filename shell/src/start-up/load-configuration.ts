import { CONFIGURATION_LOAD, type CallOutput } from '@touchline/shared/contracts';
import { readReply, send, useSite } from '@touchline/shared/shell';

/** Set by the build, from the shell's package.json. */
declare const PACKAGE_VERSION: string;

export const configurationLoaded = new Promise<void>((resolve) =>
  useSite.subscribe(({ configuration }) => configuration && resolve()),
);

export function configure(settings: CallOutput<'GET /configuration'>): void {
  useSite.setState({ configuration: { ...settings, reactAppVersion: PACKAGE_VERSION } });
}

/** For a document that brings none. Sent without a token, so that it matches the request preloaded there. */
export async function loadConfiguration(attempt = 1): Promise<void> {
  try {
    const { data } = await readReply<'GET /configuration'>(await send('GET /configuration', {}));
    configure(data);
  } catch (cause) {
    if (attempt === CONFIGURATION_LOAD.attempts) {
      throw new Error(`Initialization failed, attempt: ${attempt}, please refresh.`, { cause });
    }
    await new Promise((resolve) => setTimeout(resolve, CONFIGURATION_LOAD.waitMs * attempt));
    return loadConfiguration(attempt + 1);
  }
}
