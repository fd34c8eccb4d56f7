import { TenantType } from '@touchline/shared/contracts';
import { useUser } from '@touchline/shared/session';
import { Badge } from '@touchline/shared/ui';
import { useEffect, useRef } from 'react';
import { MenuLinks } from './menu-links';
import styles from './side-menu.module.css';
import { useMenu } from './use-menu';

const ACCOUNT_BADGES: Partial<Record<TenantType, string>> = {
  [TenantType.Individual]: 'Individual Account',
  [TenantType.Club]: 'Club Account',
};

export function SideMenu({ area }: { area: 'account' | 'admin' }) {
  const tenant = useUser()?.currentTenant;
  const items = useMenu(area);
  const sections = [...new Set(items.map(({ section }) => section))];

  // On a narrow screen the links are one scrolling row, which must show the current one.
  const row = useRef<HTMLDivElement>(null);
  const currentPath = items.find(({ isCurrent }) => isCurrent)?.path;
  useEffect(() => {
    const link = row.current?.querySelector<HTMLElement>('[aria-current]');
    if (link && row.current) row.current.scrollLeft = link.offsetLeft - link.offsetWidth / 2;
  }, [currentPath]);

  if (!tenant) return null;
  return (
    <nav aria-label={area === 'admin' ? 'Admin' : 'Account'} className={styles.menu}>
      <div className={styles.heading}>
        <p className={styles.name}>{area === 'admin' ? 'Admin' : tenant.name}</p>
        {area === 'account' && (
          <Badge>{ACCOUNT_BADGES[tenant.tenantAccountType] ?? 'Account'}</Badge>
        )}
      </div>
      <div ref={row} className={styles.sections}>
        {sections.map((section) => (
          <div key={section ?? ''} role="group" aria-label={section} className={styles.section}>
            {section && <p className={styles.sectionName}>{section}</p>}
            <MenuLinks
              items={items.filter((item) => item.section === section)}
              className={styles.link}
            />
          </div>
        ))}
      </div>
    </nav>
  );
}
