import * as z from 'zod';

export const MAX_FLAG_ORGANISATIONS = 200;

const PERCENT_RANGE = 'A percentage is from 0 to 100';
export const flagPercent = z.number(PERCENT_RANGE).min(0, PERCENT_RANGE).max(100, PERCENT_RANGE);

/** Whom a flag is on for. */
export const flag = z.object({
  name: z.string(),
  percent: z.number(),
  organisations: z.array(z.object({ id: z.int(), name: z.string() })),
  updatedAt: z.iso.datetime(),
});
export type Flag = z.output<typeof flag>;

export const flagValues = z.object({
  tenantId: z.int().nullable(),
  values: z.record(z.string(), z.boolean()),
});
