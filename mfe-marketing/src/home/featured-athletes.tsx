import { useCall } from '@touchline/shared/api';
import { MINUTE } from '@touchline/shared/contracts';
import { AthleteCard } from '@touchline/shared/ui';
import { WorkedExample } from '../marketing/worked-example';
import styles from './featured-athletes.module.css';

/** Three of the search's top athletes. A site that has none yet shows an example instead. */
export function FeaturedAthletes() {
  const { data } = useCall('GET /talent/search', { pageSize: 12 }, { staleTime: MINUTE });
  const list = data?.list ?? [];
  // Cards with a squad number look better, so they come first.
  const numbered = list.filter(({ playerNumber }) => playerNumber !== null);
  const picked = [...new Set([...numbered, ...list])].slice(0, 3);

  return (
    <div className={styles.cards}>
      {data && list.length === 0 && (
        <WorkedExample
          title="An example request"
          lines={[
            ['What', 'Open our new shop'],
            ['Where', 'Leeds'],
            ['When', 'A Saturday in March'],
          ]}
          result={['Best offer', '£350']}
        />
      )}
      {picked.map((athlete) => (
        <AthleteCard key={athlete.id} athlete={athlete} className={styles.card} />
      ))}
    </div>
  );
}
