import { formatPence } from '@touchline/shared/contracts';
import type { AthleteProfile } from '@touchline/shared/contracts/talent/athlete';
import { countOf, formatPrice } from '@touchline/shared/contracts/talent/describe-figures';
import { estimatePence } from '@touchline/shared/contracts/talent/estimate';
import { Card, Field, Select, Text } from '@touchline/shared/ui';
import { useState } from 'react';
import { useSearchedHours } from '../enquire/last-search';
import styles from './rate-card.module.css';

const LENGTHS = [1, 2, 3, 4, 6, 8];

export function RateCard({ rates, vatPercent }: Pick<AthleteProfile, 'rates' | 'vatPercent'>) {
  const searched = useSearchedHours();
  const [chosen, setHours] = useState<number>();
  const hours = chosen ?? searched;
  const lengths = [...new Set([...LENGTHS, searched])].sort((a, b) => a - b);
  return (
    <Card
      title="Rates"
      actions={
        <Field label="Estimate for" className={styles.length}>
          <Select value={hours} onChange={(event) => setHours(Number(event.target.value))}>
            {lengths.map((length) => (
              <option key={length} value={length}>
                {countOf(length, 'hour')}
              </option>
            ))}
          </Select>
        </Field>
      }
    >
      <ul className={styles.rates}>
        {rates.map((rate) => (
          <li key={rate.topicId}>
            <div>
              <strong>{rate.topic}</strong>
              <Text muted small>
                {formatPence(rate.hourlyPence)} an hour
                {rate.minimumPence !== null && ` · ${formatPence(rate.minimumPence)} minimum`}
                {rate.isRemote && ' · Remote'}
              </Text>
            </div>
            <p className={styles.estimate}>
              {formatPrice(estimatePence(rate, hours), { vatPercent })}
            </p>
          </li>
        ))}
      </ul>
      <Text muted small>
        Rates are indicative and do not include travel.
        {vatPercent && ` VAT at ${vatPercent}% is added to the fee and any travel costs.`}
      </Text>
    </Card>
  );
}
