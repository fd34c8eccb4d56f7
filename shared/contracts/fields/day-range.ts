import * as z from 'zod';

/** One end of a range of London days. Both ends are part of the range. */
export const rangeEnd = (end: 'first' | 'last') =>
  z.iso.date(`The ${end} day must be a date, such as 2026-12-31`);

/** The check that a range does not end before it starts. */
export const runsForwards = z.refine<{ from?: string; to?: string }>(
  ({ from, to }) => !from || !to || from <= to,
  { path: ['to'], error: 'The last day cannot be before the first' },
);
