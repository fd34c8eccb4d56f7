import { getConfiguration } from '@touchline/shared/api';
import { MenuLinks } from '../menus/menu-links';
import { useMenu } from '../menus/use-menu';
import styles from './footer.module.css';

export function Footer() {
  return (
    <footer data-surface="ink" className={styles.footer}>
      <p className={styles.name}>{getConfiguration().siteName}</p>
      <MenuLinks items={useMenu('footer')} className={styles.link} />
    </footer>
  );
}
