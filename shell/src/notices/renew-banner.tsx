import { Link } from '@touchline/shared/router';
import styles from './banner.module.css';

export function RenewBanner() {
  return (
    <aside aria-label="Subscription" className={styles.banner}>
      <p>Your subscription has ended, so businesses cannot find your profile.</p>
      <Link to="/account/organisation/payments">Renew</Link>
    </aside>
  );
}
