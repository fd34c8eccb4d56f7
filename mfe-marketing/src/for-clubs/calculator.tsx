import { formatPence } from '@touchline/shared/contracts';
import { Badge, Field, Range } from '@touchline/shared/ui';
import { useState } from 'react';
import styles from './calculator.module.css';
import { clubYear, type Season } from './club-year';
import { OPTIONS } from './options';

const pounds = (amount: number) => formatPence(amount * 100);

const SLIDERS = [
  { name: 'players', label: 'Players', step: 1, max: 200, format: String },
  { name: 'bookingsEach', label: 'Bookings per player a year', step: 1, max: 24, format: String },
  { name: 'feePounds', label: 'Average fee', step: 50, max: 2000, format: pounds },
] as const;

export function Calculator({ annualPricePence }: { annualPricePence: number }) {
  const [season, setSeason] = useState<Season>({ players: 25, bookingsEach: 4, feePounds: 300 });
  const years = OPTIONS.map((each) => ({
    ...each,
    ...clubYear(season, each.option, annualPricePence),
  }));
  const best = Math.max(...years.map(({ net }) => net));

  return (
    <div className={styles.calculator}>
      <div className={styles.sliders}>
        {SLIDERS.map(({ name, label, step, max, format }) => (
          <Field key={name} label={label} className={styles.slider}>
            <span className={styles.value} aria-hidden>
              {format(season[name])}
            </span>
            <Range
              min={step}
              max={max}
              step={step}
              value={season[name]}
              aria-valuetext={format(season[name])}
              onChange={({ target }) => setSeason({ ...season, [name]: Number(target.value) })}
            />
          </Field>
        ))}
      </div>
      <ul aria-label="What the club keeps in a year" aria-live="polite" className={styles.years}>
        {years.map(({ option, name, share, cost, net }) => (
          <li key={option} className={styles.year} data-best={net === best}>
            <span className={styles.name}>
              {name} {net === best && <Badge tone="success">Earns most</Badge>}
            </span>
            <strong className={styles.value}>{formatPence(net)}</strong>
            <span className={styles.bar} style={{ scale: `${Math.max(net, 0) / best} 1` }} />
            <span className={styles.working}>
              {cost > 0
                ? `${formatPence(share)} share, less ${formatPence(cost)} of subscriptions`
                : 'Nothing to pay'}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
