import type { ReactNode } from 'react';
import { Eyebrow } from './band';
import styles from './hero.module.css';
import { Markings, type Ground } from './markings';

interface HeroProps {
  eyebrow: string;
  title: ReactNode;
  lead: string;
  actions: ReactNode;
  ground: Ground;
  /** Shown over the line art, beside the text. */
  children?: ReactNode;
}

/** The top of a marketing page: its heading, beside line art of a sports ground. */
export function Hero({ eyebrow, title, lead, actions, ground, children }: HeroProps) {
  return (
    <header data-surface="ink" className={styles.hero}>
      <div className={styles.content}>
        <div className={styles.words}>
          <Eyebrow>{eyebrow}</Eyebrow>
          <h1 className={styles.title}>{title}</h1>
          <p className={styles.lead}>{lead}</p>
          <div className={styles.actions}>{actions}</div>
        </div>
        <div className={styles.stage}>
          {children}
          {/* Last, or a page that is painted while it arrives would move it as the stage fills. */}
          <Markings ground={ground} className={styles.ground} />
        </div>
      </div>
    </header>
  );
}
