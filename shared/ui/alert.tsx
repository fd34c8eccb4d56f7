import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { linesOf, type AlertMessage } from './alert-message';
import styles from './alert.module.css';

const ICONS = {
  none: null,
  info: Info,
  warning: TriangleAlert,
  danger: CircleAlert,
  success: CircleCheck,
};

interface AlertProps extends AlertMessage {
  /** Follows the messages: a link or a button that deals with them. */
  children?: ReactNode;
  className?: string;
}

export function Alert({ tone, title, messages, children, className }: AlertProps) {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'danger' || tone === 'warning' ? 'alert' : 'status'}
      className={clsx(styles.alert, styles[tone], className)}
    >
      {Icon && <Icon size={20} className={styles.icon} />}
      <div className={styles.body}>
        {title && <p className={styles.title}>{title}</p>}
        {linesOf(messages).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        {children && <div>{children}</div>}
      </div>
    </div>
  );
}
