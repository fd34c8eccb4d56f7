import { Star } from 'lucide-react';
import { BOOKING_LIMITS } from '../contracts/bookings/booking-rules';
import { countOf } from '../contracts/talent/describe-figures';
import styles from './rating.module.css';

interface RatingProps {
  average: number;
  /** How many reviews it is the average of. Leave it out for a single review's stars. */
  count?: number;
}

export function Rating({ average, count }: RatingProps) {
  const { stars } = BOOKING_LIMITS;
  const isSingle = count === undefined;
  const figure = average.toFixed(isSingle ? 0 : 1);
  const label = `${figure} out of ${stars} stars${isSingle ? '' : `, from ${countOf(count, 'review')}`}`;

  return (
    <span role="img" aria-label={label} className={styles.rating}>
      {Array.from({ length: isSingle ? stars : 1 }, (_, index) => (
        <Star key={index} fill={index < average ? 'currentColor' : 'none'} />
      ))}
      {!isSingle && `${figure} (${count})`}
    </span>
  );
}
