import { clsx } from 'clsx';
import type { CSSProperties, HTMLAttributes } from 'react';
import styles from './layout.module.css';

interface LayoutProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'ul' | 'ol' | 'li';
  gap?: 4 | 8 | 12 | 16 | 24 | 32 | 48 | 64;
  align?: CSSProperties['alignItems'];
  justify?: CSSProperties['justifyContent'];
}

function Layout({ as: Tag = 'div', gap = 16, align, justify, style, ...rest }: LayoutProps) {
  return (
    <Tag
      {...rest}
      style={{ gap: `var(--space-${gap})`, alignItems: align, justifyContent: justify, ...style }}
    />
  );
}

export function Stack({ className, ...rest }: LayoutProps) {
  return <Layout {...rest} className={clsx(styles.stack, className)} />;
}

export function Cluster({ className, ...rest }: LayoutProps) {
  return <Layout gap={8} {...rest} className={clsx(styles.cluster, className)} />;
}

export function Grid({ min = 200, className, ...rest }: LayoutProps & { min?: number }) {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))`;
  return (
    <Layout
      {...rest}
      className={clsx(styles.grid, className)}
      style={{ gridTemplateColumns, ...rest.style }}
    />
  );
}
