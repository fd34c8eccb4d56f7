import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Card, EmptyState, VisuallyHidden } from '@touchline/shared/ui';
import { ChartColumn } from 'lucide-react';
import styles from './analytics-page.module.css';
import { ProfileLayout, type Figures } from './profile-layout';

const nameOf = (day: string) =>
  new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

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
      <ol aria-label="Views by day" className={styles.chart}>
        {days.map(({ day, views }) => {
          const label = `${nameOf(day)}: ${countOf(views, 'view')}`;
          return (
            <li key={day} title={label} data-day={nameOf(day)}>
              <VisuallyHidden>{label}</VisuallyHidden>
              <div className={styles.bar} style={{ height: `${(views / most) * 100}%` }} />
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

export default function AnalyticsPage() {
  return <ProfileLayout>{({ days }) => <ViewsChart days={days} />}</ProfileLayout>;
}
