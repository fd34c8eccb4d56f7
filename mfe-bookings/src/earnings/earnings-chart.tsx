import { formatPence } from '@touchline/shared/contracts';
import { addMonths } from '@touchline/shared/contracts/bookings/london-time';
import type { Statement } from '@touchline/shared/contracts/bookings/statement';
import { BarChart, Card } from '@touchline/shared/ui';
import { nameOfMonth } from './name-of-month';

const MONTHS = 12;

export function EarningsChart({
  statement: { payee, thisMonth, months },
}: {
  statement: Statement;
}) {
  const bars = Array.from({ length: MONTHS }, (_, index) => {
    const month = addMonths(thisMonth, index + 1 - MONTHS);
    const value = months.find((each) => each.month === month)?.earnedPence ?? 0;
    return { name: nameOfMonth(month, 'short'), value, text: formatPence(value) };
  });
  const values = bars.map(({ value }) => value);
  const total = values.reduce((sum, value) => sum + value);
  const title = payee === 'club' ? 'Club share by month' : 'Net by month';

  return (
    <Card
      title={title}
      description={`${formatPence(total)} in the last ${MONTHS} months, and ${formatPence(Math.max(...values))} in the best of them.`}
    >
      <BarChart label={title} bars={bars} namedEvery={3} />
    </Card>
  );
}
