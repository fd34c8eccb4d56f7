import { Stack } from '@touchline/shared/ui';
import styles from './reports.module.css';

interface LaneChartProps {
  label: string;
  bars: { name: string; value: number; text: string }[];
}

/** Bars that run across the page, for names too long to stand under one. */
export function LaneChart({ label, bars }: LaneChartProps) {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <Stack as="ol" gap={12} aria-label={label}>
      {bars.map(({ name, value, text }, index) => (
        <li key={index} className={styles.lane}>
          <span>{name}</span>
          <strong>{text}</strong>
          <div className={styles.track}>
            <div className={styles.bar} style={{ width: `${(value / most) * 100}%` }} />
          </div>
        </li>
      ))}
    </Stack>
  );
}
