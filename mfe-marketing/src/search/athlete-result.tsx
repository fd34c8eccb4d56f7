import { formatPence } from '@touchline/shared/contracts';
import type { SearchRow } from '@touchline/shared/contracts/talent/athlete';
import {
  countOf,
  describeDistance,
  formatFollowing,
} from '@touchline/shared/contracts/talent/describe-figures';
import { AthleteCard } from '@touchline/shared/ui';
import { Check, MapPin, Users } from 'lucide-react';
import { CardActions } from '../enquire/shortlist';
import type { Shortlist } from '../enquire/use-shortlist';
import styles from './athlete-result.module.css';

export function AthleteResult({
  row,
  hours,
  shortlist,
}: {
  row: SearchRow;
  hours: number;
  shortlist: Shortlist;
}) {
  return (
    <li className={styles.result}>
      <AthleteCard athlete={row} />
      <CardActions athlete={row} shortlist={shortlist} />
      <p className={styles.estimate}>
        <strong>{formatPence(row.estimatePence)}</strong>{' '}
        <span>
          {row.estimateTopic}, {row.isMinimumFee ? 'minimum fee' : countOf(hours, 'hour')}
        </span>
      </p>
      <div className={styles.facts}>
        <p>
          <MapPin />
          {row.miles === null ? row.town : `${row.town ?? ''} · ${describeDistance(row.miles)}`}
        </p>
        {row.socialFollowing !== null && (
          <p>
            <Users />
            {formatFollowing(row.socialFollowing)} on social
          </p>
        )}
      </div>
      {row.reasons.length > 0 && (
        <ul aria-label="Why they match" className={styles.reasons}>
          {row.reasons.map((reason) => (
            <li key={reason}>
              <Check />
              {reason}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
