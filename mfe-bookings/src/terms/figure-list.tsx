import type { ReactNode } from 'react';
import styles from './figure-list.module.css';

export interface Figure {
  label: string;
  value: ReactNode;
  /** What it has changed from. */
  was?: string;
  isTotal?: boolean;
}

export function FigureList({ figures }: { figures: Figure[] }) {
  return (
    <dl className={styles.list}>
      {figures.map(({ label, value, was, isTotal }) => (
        <div key={label} className={isTotal ? styles.total : undefined}>
          <dt>{label}</dt>
          <dd>
            {was ? <ins>{value}</ins> : value}
            {was && (
              <span className={styles.was}>
                {' '}
                was <del>{was}</del>
              </span>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
