import { Link, useLocation } from '@touchline/shared/router';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './tabs.module.css';

interface Tab {
  to: string;
  label: ReactNode;
  /** By default a tab is current when `to` is the path. Set this for tabs kept in the query string. */
  current?: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  const path = useLocation().pathname.replace(/(?<=.)\/$/, '');

  // On a narrow screen the row scrolls. It follows the current tab, which a late count in a label can move.
  const row = useRef<HTMLElement>(null);
  const lastLeft = useRef(0);
  useEffect(() => {
    const link = row.current?.querySelector<HTMLElement>('[aria-current]:not(:first-child)');
    if (!row.current || !link || link.offsetLeft === lastLeft.current) return;
    lastLeft.current = link.offsetLeft;
    row.current.scrollLeft = link.offsetLeft - link.offsetWidth / 2;
  });

  return (
    <nav ref={row} aria-label={label} className={styles.tabs}>
      {tabs.map(({ to, label, current = to === path }) => (
        <Link key={to} to={to} aria-current={current ? 'page' : undefined} className={styles.tab}>
          {label}
        </Link>
      ))}
    </nav>
  );
}
