import { messagesOf } from '@touchline/shared/api';
import { useUser } from '@touchline/shared/session';
import { Button, Loading } from '@touchline/shared/ui';
import { RotateCw } from 'lucide-react';
import styles from './list-states.module.css';
import { LoginLink } from './login-link';

export function LoadingPosts() {
  return (
    <div className={styles.placeholder}>
      <Loading />
    </div>
  );
}

export function LoadFailure({ error, onRetry }: { error: Error; onRetry: () => unknown }) {
  return (
    <div role="alert" className={styles.placeholder}>
      <p>{messagesOf(error, 'These posts could not be loaded.').join(' ')}</p>
      <Button variant="secondary" icon={RotateCw} onClick={onRetry}>
        Retry
      </Button>
    </div>
  );
}

export function EndOfPosts() {
  const user = useUser();
  return (
    <p className={styles.end}>
      <span>
        {"You've seen all the posts"}
        {!user && (
          <>
            , <LoginLink>login for more</LoginLink>
          </>
        )}
      </span>
    </p>
  );
}
