import { Link, useLocation } from '@touchline/shared/router';
import type { ReactNode } from 'react';
import styles from './tabs.module.css';

interface Tab {
  to: string;
  label: ReactNode;
  /** By default a tab is current when `to` is the path. Set this for tabs kept in the query string. */
  current?: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  const path = useLocation().pathname.replace(/(?<=.)\/$/, '');
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map(({ to, label, current = to === path }) => (
        <Link key={to} to={to} aria-current={current ? 'page' : undefined} className={styles.tab}>
          {label}
        </Link>
      ))}
    </nav>
  );
}
