import * as z from 'zod';
import { typedText } from '../talent/typed-fields';
import { MAX_REPORT_LENGTH, REPORT_REASONS, type ReportReason } from './moderation-rules';

const reason = z.enum(Object.keys(REPORT_REASONS) as ReportReason[], 'Please choose a reason');

/** What someone says is wrong with the thing that they report. */
export const complaint = z.object({ reason, details: typedText(MAX_REPORT_LENGTH, 'The details') });

/** One person's report, as a host reads it. */
export const madeReport = z.object({
  id: z.int(),
  reason,
  details: z.string().nullable(),
  reporter: z.object({ id: z.int(), name: z.string() }).nullable(),
  createdAt: z.iso.datetime(),
});
