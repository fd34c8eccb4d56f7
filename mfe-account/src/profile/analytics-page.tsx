import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { BarChart, Card, EmptyState } from '@touchline/shared/ui';
import { ChartColumn } from 'lucide-react';
import { ProfileLayout, type Figures } from './profile-layout';

const nameOf = (day: string) =>
  new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

const WEEK = 7;

const barOf = (day: string, value: number, text: string) => ({ name: nameOf(day), value, text });
const countEnquiries = (count: number) => `${count} ${count === 1 ? 'enquiry' : 'enquiries'}`;

function ViewsChart({ days }: Pick<Figures, 'days'>) {
  const total = days.reduce((sum, { views }) => sum + views, 0);
  const most = Math.max(...days.map(({ views }) => views));

  if (total === 0) {
    return (
      <EmptyState icon={ChartColumn} title={`No profile views in the last ${days.length} days`}>
        Visits to your public page are counted here. Sharing its link is the quickest way to get
        some.
      </EmptyState>
    );
  }
  return (
    <Card
      title="Profile views"
      description={`${countOf(total, 'view')} in the last ${days.length} days, and ${countOf(most, 'view')} on the best of them.`}
    >
      <BarChart
        label="Views by day"
        bars={days.map(({ day, views }) => barOf(day, views, countOf(views, 'view')))}
        namedEvery={WEEK}
      />
    </Card>
  );
}

function EnquiriesChart({ days }: Pick<Figures, 'days'>) {
  const total = days.reduce((sum, { enquiries }) => sum + enquiries, 0);
  if (!total) return null;
  return (
    <Card
      title="Enquiries"
      description={`${countEnquiries(total)} in the last ${days.length} days.`}
    >
      <BarChart
        label="Enquiries by day"
        bars={days.map(({ day, enquiries }) => barOf(day, enquiries, countEnquiries(enquiries)))}
        namedEvery={WEEK}
      />
    </Card>
  );
}

export default function AnalyticsPage() {
  return (
    <ProfileLayout>
      {({ days }) => (
        <>
          <ViewsChart days={days} />
          <EnquiriesChart days={days} />
        </>
      )}
    </ProfileLayout>
  );
}
