import { formatAmount, formatCount } from '@touchline/shared/contracts';
import { addDays, inLondon } from '@touchline/shared/contracts/bookings/london-time';
import {
  MAX_REPORT_DAYS,
  RANKING_ROWS,
  REPORTS,
  type ReportName,
  type Unit,
} from '@touchline/shared/contracts/reports/report-rules';
import {
  batches,
  csvDownload,
  Refusal,
  route,
  type Context,
  type CsvColumns,
  type Input,
} from '../../kernel';
import { signups, subscriptionsReport } from './account-reports';
import { funnel, replies, requestFunnel } from './enquiry-reports';
import { clubs, fees } from './money-reports';
import { countDays } from './periods';
import { searches } from './search-report';
import type { Table, Tabulator } from './tabulate';

const USUAL_DAYS = 30;

const TABULATORS: Record<ReportName, Tabulator> = {
  ...{ signups, subscriptions: subscriptionsReport, funnel, replies },
  ...{ requests: requestFunnel, fees, clubs, searches },
};

const CSV_UNITS: Record<Unit, string> = {
  count: '',
  pence: ' (GBP)',
  percent: ' (%)',
  minutes: ' (minutes)',
};

async function runReport({ db, clock }: Context, input: Input<'GET /reports/get'>) {
  const today = inLondon(clock.now()).date;
  const { report, to = today, from = addDays(to, 1 - USUAL_DAYS) } = input;
  if (from > to)
    throw new Refusal('invalid', 'The first day is still to come, so choose a last day.');
  if (countDays({ from, to }) > MAX_REPORT_DAYS) {
    const most = formatCount(MAX_REPORT_DAYS);
    throw new Refusal('invalid', `A report covers at most ${most} days. Choose a shorter range.`);
  }
  return { from, to, today, ...(await TABULATORS[report](db, { from, to })) };
}

function columnsOf({ headings, measures }: Table) {
  const columns: CsvColumns<Table['rows'][number]> = {};
  for (const [index, heading] of headings.entries()) columns[heading] = ({ names }) => names[index];
  for (const [index, { label, unit }] of measures.entries()) {
    columns[label + CSV_UNITS[unit]] = ({ values }) =>
      unit === 'pence' ? formatAmount(values[index] ?? 0) : values[index];
  }
  return columns;
}

export const reportRoutes = [
  route('GET /reports/get', {
    access: 'host',
    async handle({ input }, context) {
      const { rows, ...report } = await runReport(context, input);
      const isRanking = REPORTS[input.report].chart === 'ranking';
      return {
        ...report,
        rows: isRanking ? rows.slice(0, RANKING_ROWS) : rows,
        rowCount: rows.length,
      };
    },
  }),

  route('GET /reports/csv', {
    access: 'host',
    async handle({ input }, context) {
      const { from, to, ...table } = await runReport(context, input);
      const name = `${input.report}-${from}-to-${to}.csv`;
      return csvDownload(name, columnsOf(table), batches(table.rows));
    },
  }),
];
