import * as z from 'zod';
import { REPORT_REASONS, type ReportReason } from './talent-rules';
import { typedText } from './typed-fields';

/** A visitor's complaint about a public page. */
export const reportForm = z.object({
  reason: z.enum(Object.keys(REPORT_REASONS) as ReportReason[], 'Please choose a reason'),
  details: typedText(1000, 'The details'),
});
