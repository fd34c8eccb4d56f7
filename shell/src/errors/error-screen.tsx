import { Button } from '@touchline/shared/ui';
import styles from './error-screen.module.css';

type ErrorScreenProps = { title: string; message: string } & (
  { reloadTo: string } | { onRetry: () => void }
);

export function ErrorScreen(props: ErrorScreenProps) {
  return (
    <div role="alert" className={styles.screen}>
      <span className={styles.card} />
      <h1 className={styles.title}>{props.title}</h1>
      <p className={styles.message}>{props.message}</p>
      {'onRetry' in props ? (
        <Button onClick={props.onRetry}>Retry</Button>
      ) : (
        <a href={props.reloadTo} className={styles.reload}>
          Reload
        </a>
      )}
    </div>
  );
}
