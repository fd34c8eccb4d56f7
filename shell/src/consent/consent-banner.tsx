import { getConfiguration } from '@touchline/shared/api';
import { Link } from '@touchline/shared/router';
import { Button, Checkbox, Cluster, TextButton } from '@touchline/shared/ui';
import { useEffect, useRef, useState } from 'react';
import styles from './consent-banner.module.css';
import type { Tracker } from './trackers';

type Choices = Record<string, boolean>;

interface ConsentBannerProps {
  trackers: Tracker[];
  allowed: Choices;
  /** The visitor asked for it, so it takes the focus and shows what they chose before. */
  isReopened: boolean;
  onDecide: (choices: Choices) => void;
}

export function ConsentBanner({ trackers, allowed, isReopened, onDecide }: ConsentBannerProps) {
  const [isChoosing, setChoosing] = useState(isReopened);
  const [ticked, setTicked] = useState(allowed);
  const banner = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isChoosing) banner.current?.focus();
  }, [isChoosing]);

  const decide = (allows: (id: string) => boolean) => () =>
    onDecide(Object.fromEntries(trackers.map(({ id }) => [id, allows(id)])));

  return (
    <section ref={banner} tabIndex={-1} aria-label="Cookie choices" className={styles.banner}>
      <p>
        May we use cookies for {trackers.map(({ name }) => name.toLowerCase()).join(' and ')}? The
        site works just as well if you say no. See our{' '}
        <Link to={getConfiguration().privacyPolicyUrl}>privacy policy</Link>.
      </p>
      {isChoosing &&
        trackers.map(({ id, name, purpose }) => (
          <Checkbox
            key={id}
            label={name}
            hint={purpose}
            checked={ticked[id] ?? false}
            onChange={({ target }) => setTicked({ ...ticked, [id]: target.checked })}
          />
        ))}
      <Cluster>
        <Button variant="secondary" onClick={decide(() => true)}>
          Accept All
        </Button>
        <Button variant="secondary" onClick={decide(() => false)}>
          Reject All
        </Button>
        {isChoosing ? (
          <Button onClick={decide((id) => ticked[id] ?? false)}>Save Choices</Button>
        ) : (
          <TextButton onClick={() => setChoosing(true)}>Choose</TextButton>
        )}
      </Cluster>
    </section>
  );
}
