import { formatPence } from '@touchline/shared/contracts';
import type { SearchRow } from '@touchline/shared/contracts/talent/athlete';
import {
  countOf,
  describeDistance,
  formatFollowing,
} from '@touchline/shared/contracts/talent/describe-figures';
import { AthleteCard } from '@touchline/shared/ui';
import { Check, CreditCard, MapPin, Users } from 'lucide-react';
import { CardActions } from '../enquire/shortlist';
import type { Shortlist } from '../enquire/use-shortlist';
import { FEWEST_SHOWN } from '../profiles/follower-counts';
import styles from './athlete-result.module.css';

interface AthleteResultProps {
  row: SearchRow;
  hours: number;
  /** One topic was asked for, so the price need not name it. */
  hasTopic?: boolean;
  shortlist: Shortlist;
}

export function AthleteResult({ row, hours, hasTopic, shortlist }: AthleteResultProps) {
  const { claimToFame, town, miles, socialFollowing, mentions = [] } = row;
  const basis = row.isMinimumFee ? 'minimum fee' : `for ${countOf(hours, 'hour')}`;
  return (
    <li className={styles.result}>
      <AthleteCard athlete={row} className={styles.card} />
      <div className={styles.details}>
        {claimToFame && <p className={styles.claim}>{claimToFame}</p>}
        <p className={styles.estimate}>
          <strong>{formatPence(row.estimatePence)}</strong> {row.vatPercent ? '+ VAT ' : ''}
          {basis} {!hasTopic && <span className={styles.topic}>{row.estimateTopic}</span>}
        </p>
        <ul className={styles.facts}>
          <li>
            <MapPin />
            {miles ? `${town ?? ''} · ${describeDistance(miles)}` : town}
          </li>
          {socialFollowing !== null && socialFollowing >= FEWEST_SHOWN.elsewhere && (
            <li>
              <Users />
              {formatFollowing(socialFollowing)} on social
            </li>
          )}
          {row.takesCards && (
            <li>
              <CreditCard />
              Pay by card
            </li>
          )}
          {mentions.map((mention) => (
            <li key={mention} className={styles.mention}>
              <Check />
              {mention}
            </li>
          ))}
        </ul>
        <CardActions athlete={row} shortlist={shortlist} />
      </div>
    </li>
  );
}
