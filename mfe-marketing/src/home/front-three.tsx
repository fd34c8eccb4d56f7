import { useCall } from '@touchline/shared/api';
import { MINUTE } from '@touchline/shared/contracts';
import { AthleteCard } from '@touchline/shared/ui';
import styles from './front-three.module.css';

/** Three of the search's leading athletes. The pitch stands empty while there are none to show. */
export function FrontThree() {
  const { list = [] } =
    useCall('GET /talent/search', { pageSize: 12 }, { staleTime: MINUTE }).data ?? {};
  // A squad number makes the stronger card.
  const numbered = list.filter(({ playerNumber }) => playerNumber !== null);
  const picked = [...new Set([...numbered, ...list])].slice(0, 3);

  return (
    <div className={styles.lineUp}>
      {picked.map((athlete) => (
        <AthleteCard key={athlete.id} athlete={athlete} className={styles.card} />
      ))}
    </div>
  );
}
