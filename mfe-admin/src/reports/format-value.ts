import { formatCount, formatPence } from '@touchline/shared/contracts';
import type { Unit } from '@touchline/shared/contracts/reports/report-rules';

const ONE_DECIMAL = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 1 });

function formatMinutes(minutes: number): string {
  const hours = minutes / 60;
  if (hours < 1) return `${minutes} min`;
  return hours < 48 ? `${ONE_DECIMAL.format(hours)} h` : `${ONE_DECIMAL.format(hours / 24)} days`;
}

const FORMATS: Record<Unit, (value: number) => string> = {
  count: formatCount,
  pence: formatPence,
  percent: (percent) => `${ONE_DECIMAL.format(percent)}%`,
  minutes: formatMinutes,
};

export const formatValue = (unit: Unit, value: number | null | undefined) =>
  typeof value === 'number' ? FORMATS[unit](value) : '–';
