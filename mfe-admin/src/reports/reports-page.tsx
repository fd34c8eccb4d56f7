import { useCall } from '@touchline/shared/api';
import { REPORTS, type ReportName } from '@touchline/shared/contracts/reports/report-rules';
import { Page, QueryState, Tabs } from '@touchline/shared/ui';
import { ChartColumn } from 'lucide-react';
import { useState } from 'react';
import { useAddress } from '../audit/use-address';
import { RangeForm } from './range-form';
import { ReportView } from './report-view';

const NAMES = Object.keys(REPORTS) as ReportName[];

export default function ReportsPage() {
  const { values, change } = useAddress();
  const name = NAMES.find((each) => each === values.report) ?? 'signups';
  const query = useCall('GET /reports/get', { report: name, from: values.from, to: values.to });

  // The server fills in what the address leaves out. Keeping its word stops the form emptying between reports.
  const [known, setKnown] = useState(query.data);
  if (query.data && query.data !== known) setKnown(query.data);
  const { from = known?.from ?? '', to = known?.to ?? '' } = values;

  const tabs = NAMES.map((report) => ({
    to: `?${new URLSearchParams({ ...values, report }).toString()}`,
    label: REPORTS[report].tab,
    current: report === name,
  }));

  return (
    <Page title="Reports" icon={ChartColumn} subtitle="Days start and end at midnight in London.">
      <RangeForm days={{ from, to }} today={known?.today} onChange={change} />
      <Tabs label="Reports" tabs={tabs} />
      <QueryState query={query} errorMessage="There was an error loading the report">
        {(report) => <ReportView key={name} name={name} report={report} />}
      </QueryState>
    </Page>
  );
}
