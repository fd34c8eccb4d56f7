import { clsx } from 'clsx';
import type { HTMLAttributes, ReactNode } from 'react';
import styles from './card.module.css';

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'section' | 'article' | 'div' | 'li';
  /** A second-level heading. */
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  tone?: 'danger';
}

export function Card({
  as: Tag = 'section',
  title,
  description,
  actions,
  tone,
  className,
  children,
  ...rest
}: CardProps) {
  return (
    <Tag {...rest} className={clsx(styles.card, tone && styles[tone], className)}>
      {title && (
        <header className={styles.header}>
          <div className={styles.heading}>
            <h2>{title}</h2>
            {description && <p className={styles.description}>{description}</p>}
          </div>
          {actions}
        </header>
      )}
      {children}
    </Tag>
  );
}
