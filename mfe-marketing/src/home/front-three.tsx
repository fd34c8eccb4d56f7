import { useCall } from '@touchline/shared/api';
import { MINUTE } from '@touchline/shared/contracts';
import { AthleteCard } from '@touchline/shared/ui';
import styles from './front-three.module.css';

/** The first three athletes of the search. The pitch stands empty while there are none to show. */
export function FrontThree() {
  const { data } = useCall('GET /talent/search', { pageSize: 3 }, { staleTime: MINUTE });
  return (
    <div className={styles.lineUp}>
      {data?.list.map((athlete) => (
        <AthleteCard key={athlete.id} athlete={athlete} className={styles.card} />
      ))}
    </div>
  );
}
