import { useEffect } from 'react';
import { Alert } from './alert';
import type { AlertMessage } from './alert-message';

export interface AlertAreaProps {
  alert?: AlertMessage | false | null;
}

export function AlertArea({ alert }: AlertAreaProps) {
  // Compared by content, since a page builds its alert afresh on every render.
  const content = alert ? JSON.stringify(alert) : null;
  useEffect(() => {
    if (content) scrollTo({ top: 0 });
  }, [content]);

  return alert ? <Alert key={content} {...alert} /> : null;
}
