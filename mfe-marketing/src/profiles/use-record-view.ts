import { call } from '@touchline/shared/api';
import { tabStorage } from '@touchline/shared/session';
import { useEffect } from 'react';

/** Counts this tab's first visit to a public page. A failure is of no concern to the visitor. */
export function useRecordView(id: number, counts: boolean): void {
  useEffect(() => {
    const key = `viewed:${id}`;
    if (!counts || tabStorage.getItem(key)) return;
    tabStorage.setItem(key, 'true');
    call('POST /talent/recordView', { id }).catch(() => undefined);
  }, [id, counts]);
}
