import styles from './scorecard.module.css';

interface ScorecardProps {
  title: string;
  lines: [label: string, value: string][];
  result: [label: string, value: string];
}

/** A worked example, set out like the back page of a programme. */
export function Scorecard({ title, lines, result }: ScorecardProps) {
  return (
    <figure className={styles.scorecard}>
      <figcaption className={styles.title}>{title}</figcaption>
      <dl>
        {[...lines, result].map(([label, value]) => (
          <div key={label} className={styles.line}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
