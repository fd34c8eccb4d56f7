import { getConfiguration } from '@touchline/shared/api';
import styles from './statistics.module.css';

const STATISTICS = [
  ['market', 'a year spent on sports marketing globally'],
  ['attendance', 'people attending live sport in the UK yearly'],
  ['followers', 'average social followers of sportspeople'],
  ['time', 'to find a solution'],
] as const;

export function Statistics() {
  const { marketingFigures, figureSources } = getConfiguration();
  return (
    <section aria-label="Sport in numbers" data-surface="ink" className={styles.statistics}>
      <ul className={styles.tiles}>
        {STATISTICS.map(([figure, meaning]) => (
          <li key={figure} className={styles.tile}>
            <strong>{marketingFigures[figure]}</strong> {meaning}
          </li>
        ))}
      </ul>
      {figureSources && <p className={styles.sources}>Sources: {figureSources}</p>}
    </section>
  );
}
