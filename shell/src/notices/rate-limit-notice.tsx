import { SECOND } from '@touchline/shared/contracts';
import { useRateLimitWaits } from '@touchline/shared/shell';
import { Button } from '@touchline/shared/ui';
import { clsx } from 'clsx';
import { useEffect, useState } from 'react';
import styles from './banner.module.css';

/** Says how long calls are waiting out a 429, and offers to stop. */
export function RateLimitNotice() {
  const waits = useRateLimitWaits((state) => state.waits);
  if (waits.length === 0) return null;

  return (
    <aside aria-label="Too many requests" className={clsx(styles.banner, styles.floating)}>
      <p>
        <span role="alert">Too many requests.</span> Trying again in{' '}
        <Countdown until={Math.max(...waits.map(({ until }) => until))} />.
      </p>
      <Button variant="secondary" onClick={() => waits.forEach(({ cancel }) => cancel())}>
        Cancel
      </Button>
    </aside>
  );
}

function Countdown({ until }: { until: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), SECOND);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(1, Math.ceil((until - now) / SECOND));
  if (seconds > 90) return `${Math.ceil(seconds / 60)} minutes`;
  return seconds === 1 ? '1 second' : `${seconds} seconds`;
}
