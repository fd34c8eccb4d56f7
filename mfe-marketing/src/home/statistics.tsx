import styles from './statistics.module.css';

const STATISTICS = {
  '£66bn': 'a year spent on sports marketing globally',
  '77m': 'people attending live sport in the UK yearly',
  '10,000+': 'average social followers of sportspeople',
  '5 mins': 'to find a solution',
};

export function Statistics() {
  return (
    <section aria-label="Sport in numbers" data-surface="ink" className={styles.scoreboard}>
      <ul className={styles.tiles}>
        {Object.entries(STATISTICS).map(([figure, meaning]) => (
          <li key={figure} className={styles.tile}>
            <strong>{figure}</strong> {meaning}
          </li>
        ))}
      </ul>
    </section>
  );
}
