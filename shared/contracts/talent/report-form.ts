import * as z from 'zod';
import { MAX_REPORT_LENGTH, REPORT_REASONS, type ReportReason } from './talent-rules';
import { typedText } from './typed-fields';

/** A visitor's complaint about a public page. */
export const reportForm = z.object({
  reason: z.enum(Object.keys(REPORT_REASONS) as ReportReason[], 'Please choose a reason'),
  details: typedText(MAX_REPORT_LENGTH, 'The details'),
});
