import * as z from 'zod';
import { DAY } from '../constants';

/** A buyer cancels for nothing until `freeDays` before the start, and then owes part of the fee. */
export const cancellationPolicy = z.object({ freeDays: z.int(), lateFeePercent: z.int() });
export type CancellationPolicy = z.output<typeof cancellationPolicy>;

/** The last moment at which a buyer can cancel for nothing. */
export const freeUntil = (startsAt: string, { freeDays }: CancellationPolicy) =>
  new Date(Date.parse(startsAt) - freeDays * DAY);

/** What a buyer owes for cancelling late, rounded down. Travel is never owed. */
export const lateFeePence = (feePence: number, { lateFeePercent }: CancellationPolicy) =>
  Math.floor((feePence * lateFeePercent) / 100);
