import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';
import styles from './band.module.css';

interface BandProps {
  title: string;
  eyebrow?: string;
  lead?: ReactNode;
  tone?: 'ink' | 'pitch' | 'chalk';
  /** Sets the heading beside the content where there is room. */
  split?: boolean;
  id?: string;
  children: ReactNode;
}

/** One edge-to-edge section of a marketing page. */
export function Band({ title, eyebrow, lead, tone = 'ink', split, id, children }: BandProps) {
  const titleId = useId();
  return (
    <section
      id={id}
      aria-labelledby={titleId}
      data-surface={tone === 'chalk' ? undefined : 'ink'}
      className={clsx(styles.band, styles[tone])}
    >
      <div className={clsx(styles.content, split && styles.split)}>
        <header className={styles.header}>
          {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
          <h2 id={titleId} className={styles.title}>
            {title}
          </h2>
          {lead && <p className={styles.lead}>{lead}</p>}
        </header>
        {children}
      </div>
    </section>
  );
}

export function Eyebrow({ children }: { children: ReactNode }) {
  return <p className={styles.eyebrow}>{children}</p>;
}
