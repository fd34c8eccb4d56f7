import { formatDateTime, SECOND } from '@touchline/shared/contracts';
import { useUser } from '@touchline/shared/session';
import { endImpersonation } from '@touchline/shared/shell';
import { Button } from '@touchline/shared/ui';
import { clsx } from 'clsx';
import { useState } from 'react';
import styles from './banner.module.css';

export function ImpersonationBanner() {
  const user = useUser();
  const [state, setState] = useState<'idle' | 'leaving' | 'failed'>('idle');
  if (!user?.impersonatedUntil) return null;

  function exit() {
    setState('leaving');
    endImpersonation().catch(() => setState('failed'));
  }

  return (
    <aside aria-label="Impersonation" className={clsx(styles.banner, styles.pinned)}>
      <p>
        You are impersonating <strong>{user.fullName}</strong> until{' '}
        {formatDateTime(user.impersonatedUntil * SECOND)}.{' '}
        {state === 'failed' && <strong role="alert">Exit failed. Please try again.</strong>}
      </p>
      <Button variant="secondary" size="small" busy={state === 'leaving'} onClick={exit}>
        Exit
      </Button>
    </aside>
  );
}
