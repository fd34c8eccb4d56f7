import { useEffect } from 'react';
import { create } from 'zustand';

export const useTitleOverride = create<{ title?: string }>(() => ({}));

/** Names the browser tab after the page's data, in place of its route's title. */
export function usePageTitle(title: string | undefined): void {
  useEffect(() => {
    useTitleOverride.setState({ title });
    return () => useTitleOverride.setState({ title: undefined });
  }, [title]);
}
