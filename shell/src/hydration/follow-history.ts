import { useLayoutEffect, type ReactNode } from 'react';

interface FollowHistoryProps {
  /** The address at which hydration began. */
  from: string;
  children: ReactNode;
}

/** The router inside listens only once it has hydrated, so this repeats a Back or Forward that it missed. */
export function FollowHistory({ from, children }: FollowHistoryProps) {
  useLayoutEffect(() => {
    if (location.href !== from) dispatchEvent(new PopStateEvent('popstate'));
  }, [from]);
  return children;
}
