import * as z from 'zod';

const MAX_DAYS = 365;
const RULE = `Please enter a whole number of days, from 1 to ${MAX_DAYS}`;

/** How much longer a trial is to run. */
export const trialExtension = z.object({ days: z.int(RULE).min(1, RULE).max(MAX_DAYS, RULE) });
