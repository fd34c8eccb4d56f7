import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { AlertArea, type AlertAreaProps } from './alert-area';
import styles from './page.module.css';

interface PageProps extends AlertAreaProps {
  title: string;
  icon?: LucideIcon;
  subtitle?: ReactNode;
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** 480, 760 or 1200 pixels. */
  width?: 'narrow' | 'medium' | 'wide';
  className?: string;
  children?: ReactNode;
}

export function Page({
  title,
  icon: Icon,
  subtitle,
  actions,
  alert,
  width = 'wide',
  className,
  children,
}: PageProps) {
  return (
    <div className={clsx(styles.page, styles[width], className)}>
      <header className={styles.header}>
        <div className={styles.heading}>
          <h1 className={styles.title}>
            {Icon && <Icon className={styles.icon} />}
            {title}
          </h1>
          {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </header>
      <AlertArea alert={alert} />
      {children}
    </div>
  );
}
