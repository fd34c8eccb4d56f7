import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  title: string;
  icon?: LucideIcon;
  /** Says what to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ title, icon: Icon, children, action }: EmptyStateProps) {
  return (
    <div className={styles.empty}>
      {Icon && (
        <div className={styles.halfwayLine}>
          <Icon className={styles.centreCircle} />
        </div>
      )}
      <p className={styles.title}>{title}</p>
      {children && <div className={styles.advice}>{children}</div>}
      {action}
    </div>
  );
}
