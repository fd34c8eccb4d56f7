import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Tone } from './alert-message';
import styles from './badge.module.css';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone | 'volt';
  icon?: LucideIcon;
}

export function Badge({ tone = 'none', icon: Icon, className, children, ...rest }: BadgeProps) {
  return (
    <span {...rest} className={clsx(styles.badge, styles[tone], className)}>
      {Icon && <Icon size={14} />}
      {children}
    </span>
  );
}
