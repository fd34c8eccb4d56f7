import * as z from 'zod';
import type { Contracts } from '../contract';
import { rangeEnd, runsForwards } from '../fields/day-range';
import { REPORTS, UNITS, type ReportName } from './report-rules';

const request = z
  .object({
    report: z.enum(Object.keys(REPORTS) as ReportName[]),
    from: rangeEnd('first').optional().describe('By default, so as to make 30 days'),
    to: rangeEnd('last').optional().describe('By default, today'),
  })
  .check(runsForwards);

const value = z.number().nullable();

const report = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  today: z.iso.date(),
  headings: z.array(z.string()).describe('What names a row, such as Week starting'),
  measures: z.array(z.object({ label: z.string(), unit: z.enum(UNITS), total: value })),
  rows: z.array(
    z.object({
      names: z.array(z.string()).describe('One for each heading'),
      shortName: z.string().describe('For a chart'),
      values: z.array(value).describe('One for each measure'),
    }),
  ),
  rowCount: z.int().describe('More than were sent, for a long ranking'),
});
export type Report = z.output<typeof report>;

export const reportCalls = {
  'GET /reports/get': {
    summary: 'One report over a range of London days',
    input: request,
    output: report,
  },
  'GET /reports/csv': { summary: 'A report as a spreadsheet', input: request, output: z.file() },
} satisfies Contracts;
