import { badgeSlotOf } from '@touchline/shared/contracts/slots';
import { Link } from '@touchline/shared/router';
import { Fills } from '../slots/fills';
import { MenuIcon } from './menu-icon';
import styles from './menu-links.module.css';
import type { MenuItem } from './use-menu';

export function MenuLinks({ items, className }: { items: MenuItem[]; className?: string }) {
  return items.map(({ path, label, subLabel, icon, isCurrent }) => (
    <Link key={label} to={path} aria-current={isCurrent ? 'page' : undefined} className={className}>
      {icon && <MenuIcon svg={icon} />}
      <span>
        {label} {subLabel && <small className={styles.subLabel}>{subLabel}</small>}
      </span>
      <Fills slot={badgeSlotOf(path)} />
    </Link>
  ));
}
