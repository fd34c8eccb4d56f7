import type { AppVersion } from '@touchline/shared/contracts/releases/release-map';
import { defineEvent, defineQuestion } from '../../kernel';

/** The message of the error that most browsers have met in a version. */
export const commonestError = defineQuestion<AppVersion, string | undefined>('commonest error');

/** The ways in which a canary is measurably slower than its stable version, each as the end of a sentence about it. */
export const slowerVitals = defineQuestion<{ canary: AppVersion; stable: AppVersion }, string[]>(
  'slower vitals',
);

/** What goes wrong when the server draws the pages that these versions would change. */
export const problemsDrawing = defineQuestion<AppVersion[], string[]>('problems drawing');

/** New versions have gone live through this process. It is emitted after their transaction. */
export const released = defineEvent<null>('released');
