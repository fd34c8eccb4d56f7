import styles from './loading.module.css';
import { Spinner } from './spinner';

export function Loading({ children = 'Loading, please wait...' }: { children?: string }) {
  return (
    <p role="status" className={styles.loading}>
      <Spinner />
      {children}
    </p>
  );
}
