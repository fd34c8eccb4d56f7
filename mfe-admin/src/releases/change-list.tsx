import { describeChange } from '@touchline/shared/contracts/releases/describe-change';
import type { Change } from '@touchline/shared/contracts/releases/release';
import styles from './releases.module.css';

export function ChangeList({ changes }: { changes: Change[] }) {
  return (
    <ul className={styles.changes}>
      {changes.map(describeChange).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
