import * as z from 'zod';

/** The average of the stars that someone has been given. */
export const rating = z.object({ average: z.number(), count: z.int() });
