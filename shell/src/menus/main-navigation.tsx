import styles from './main-navigation.module.css';
import { MenuLinks } from './menu-links';
import { useMenu } from './use-menu';

/** The side nav on a wide screen, and the bottom bar on a phone. */
export function MainNavigation() {
  const actions = useMenu('actions');
  return (
    <>
      <nav aria-label="Main" data-surface="ink" className={styles.sideNav}>
        <div className={styles.sideLinks}>
          <MenuLinks items={useMenu('main')} className={styles.sideLink} />
        </div>
      </nav>
      {actions.length > 0 && (
        <nav aria-label="Quick actions" data-surface="ink" className={styles.bottomBar}>
          <MenuLinks items={actions} className={styles.action} />
        </nav>
      )}
    </>
  );
}
