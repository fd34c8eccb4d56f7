import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import type { Wording } from '@touchline/shared/contracts/mail/wording';
import { Card, QueryState, Switch } from '@touchline/shared/ui';
import { useEffect, useState } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { MailFrame } from './mail-frame';
import styles from './mail.module.css';

const PAUSE_MS = 400;

/** The mail as it would be sent, or what is wrong with it, after each pause in typing. */
export function Preview({ id, control }: { id: string; control: Control<Wording> }) {
  const typed = useWatch({ control }) as Wording;
  const [wording, setWording] = useState(typed);
  const [isPlain, setPlain] = useState(false);
  useEffect(() => {
    const pause = setTimeout(() => setWording(typed), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);
  const mail = useCall(
    'POST /emailTemplates/preview',
    { id, wording },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );

  return (
    <Card
      title="Preview"
      description="With sample data."
      actions={
        <Switch
          label="Plain text"
          checked={isPlain}
          onChange={({ target }) => setPlain(target.checked)}
        />
      }
    >
      <QueryState
        query={mail}
        errorTitle="This cannot be sent yet"
        errorMessage="Error getting the preview"
      >
        {({ subject, text, html }) => (
          <div className={styles.mail}>
            <p className={styles.subject}>{subject}</p>
            {isPlain ? <pre className={styles.plain}>{text}</pre> : <MailFrame html={html} />}
          </div>
        )}
      </QueryState>
    </Card>
  );
}
