import type { ReactNode } from 'react';
import styles from './final-whistle.module.css';

/** A page's last call to action, in the centre circle. */
export function FinalWhistle({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section data-surface="ink" className={styles.band}>
      <h2 className={styles.title}>{title}</h2>
      <div className={styles.actions}>{children}</div>
    </section>
  );
}
