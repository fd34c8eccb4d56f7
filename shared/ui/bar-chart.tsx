import styles from './bar-chart.module.css';
import { VisuallyHidden } from './visually-hidden';

interface BarChartProps {
  label: string;
  /** `name` goes on the axis, and `text` is the value in words. */
  bars: { name: string; value: number; text: string }[];
  /** Names every so many bars on the axis, counting back from the last. */
  namedEvery: number;
  /** Labels the top of the chart, which is the greatest value. */
  scale?: string;
}

export function BarChart({ label, bars, namedEvery, scale }: BarChartProps) {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  // A name ends under its bar, so those nearest the left edge would run off it.
  const isNamed = (index: number) =>
    (bars.length - 1 - index) % namedEvery === 0 && index >= Math.floor(namedEvery / 2);

  return (
    <ol aria-label={label} data-scale={scale} className={styles.chart}>
      {bars.map(({ name, value, text }, index) => (
        <li key={name} title={`${name}: ${text}`} data-name={isNamed(index) ? name : undefined}>
          <VisuallyHidden>{`${name}: ${text}`}</VisuallyHidden>
          <div className={styles.bar} style={{ height: `${(value / most) * 100}%` }} />
        </li>
      ))}
    </ol>
  );
}
