import { download } from '@touchline/shared/api';
import { formatCount } from '@touchline/shared/contracts';
import type { Report } from '@touchline/shared/contracts/reports/calls';
import { REPORTS, type ReportName } from '@touchline/shared/contracts/reports/report-rules';
import { Card, DownloadButton, EmptyState, Table, Text, type Column } from '@touchline/shared/ui';
import { ChartColumn, Download } from 'lucide-react';
import { formatValue } from './format-value';
import { FunnelChart, MeasureChart } from './report-chart';

type ReportColumn = Column<Report['rows'][number]>;

const columnsOf = ({ headings, measures }: Report) => [
  ...headings.map((header, index): ReportColumn => ({ header, cell: ({ names }) => names[index] })),
  ...measures.map(({ label, unit }, index): ReportColumn => ({
    header: label,
    align: 'end',
    cell: ({ values }) => formatValue(unit, values[index]),
  })),
];

export function ReportView({ name, report }: { name: ReportName; report: Report }) {
  const { title, about, chart } = REPORTS[name];
  const { from, to, measures, rows, rowCount } = report;

  if (measures.every(({ total }) => !total)) {
    return (
      <EmptyState icon={ChartColumn} title="Nothing on these days">
        {about} Try a longer range.
      </EmptyState>
    );
  }
  const save = () =>
    download('GET /reports/csv', `${name}-${from}-to-${to}.csv`, { report: name, from, to });

  return (
    <>
      <Card
        title={title}
        description={about}
        actions={
          <DownloadButton icon={Download} save={save}>
            Download CSV
          </DownloadButton>
        }
      >
        {chart === 'funnel' ? (
          <FunnelChart measures={measures} />
        ) : (
          <MeasureChart {...report} isRanking={chart === 'ranking'} />
        )}
      </Card>
      <Table
        caption={title}
        columns={columnsOf(report)}
        rows={rows}
        rowKey={(row) => rows.indexOf(row)}
      />
      {rowCount > rows.length && (
        <Text muted>
          These are the first {rows.length} of {formatCount(rowCount)}. The CSV has them all.
        </Text>
      )}
    </>
  );
}
