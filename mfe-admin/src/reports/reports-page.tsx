import { useCall } from '@touchline/shared/api';
import { REPORTS, type ReportName } from '@touchline/shared/contracts/reports/report-rules';
import { Page, QueryState, Tabs, useListParams } from '@touchline/shared/ui';
import { ChartColumn } from 'lucide-react';
import { useState } from 'react';
import { RangeForm } from './range-form';
import { ReportView } from './report-view';

const ALL = Object.keys(REPORTS) as ReportName[];
const sharingTab = (name: ReportName) =>
  ALL.filter((each) => REPORTS[each].tab === REPORTS[name].tab);
/** The first report of each tab. */
const NAMES = ALL.filter((name) => sharingTab(name)[0] === name);

function FurtherReport({ report, ...days }: { report: ReportName; from: string; to: string }) {
  const query = useCall('GET /reports/get', { report, ...days });
  return (
    <QueryState query={query} errorMessage="There was an error loading the report">
      {(data) => <ReportView name={report} report={data} />}
    </QueryState>
  );
}

export default function ReportsPage() {
  const { filters, setFilters, linkWith } = useListParams();
  const name = NAMES.find((each) => each === filters.report) ?? 'signups';
  const query = useCall('GET /reports/get', { report: name, from: filters.from, to: filters.to });

  // The server fills in what the address leaves out. Keeping its last reply stops the form emptying between reports.
  const [known, setKnown] = useState(query.data);
  if (query.data && query.data !== known) setKnown(query.data);
  const { from = known?.from ?? '', to = known?.to ?? '' } = filters;

  const tabs = NAMES.map((report) => ({
    to: linkWith({ report }),
    label: REPORTS[report].tab,
    current: report === name,
  }));

  return (
    <Page title="Reports" icon={ChartColumn} subtitle="Days start and end at midnight in London.">
      <RangeForm days={{ from, to }} today={known?.today} onChange={setFilters} />
      <Tabs label="Reports" tabs={tabs} />
      <QueryState query={query} errorMessage="There was an error loading the report">
        {(report) => <ReportView key={name} name={name} report={report} />}
      </QueryState>
      {query.data &&
        sharingTab(name)
          .slice(1)
          .map((each) => (
            <FurtherReport key={each} report={each} from={query.data.from} to={query.data.to} />
          ))}
    </Page>
  );
}
