import { clsx } from 'clsx';
import type { HTMLAttributes } from 'react';
import styles from './text.module.css';

interface TextProps extends HTMLAttributes<HTMLElement> {
  as?: 'p' | 'span' | 'div';
  muted?: boolean;
  small?: boolean;
}

export function Text({ as: Tag = 'p', muted, small, className, ...rest }: TextProps) {
  return (
    <Tag {...rest} className={clsx(muted && styles.muted, small && styles.small, className)} />
  );
}
