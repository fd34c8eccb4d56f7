import { startTransition, useLayoutEffect, useState, type ReactNode } from 'react';
import {
  createPath,
  Router,
  UNSAFE_createBrowserHistory as createBrowserHistory,
} from 'react-router-dom';

/**
 * A router that starts at the present address, wherever the visitor has gone by the time it renders.
 * Hydration takes many tasks, and `BrowserRouter` would meet a Back during them with the wrong page.
 */
export function createHydrationRouter() {
  const history = createBrowserHistory({ v5Compat: true });
  const current = () => ({ action: history.action, location: history.location });
  const start = current();

  return function HydrationRouter({ children }: { children: ReactNode }) {
    const [{ action, location }, setEntry] = useState(start);

    useLayoutEffect(() => {
      const follow = (entry: typeof start) => startTransition(() => setEntry(entry));
      const stop = history.listen(follow);
      if (createPath(history.location) !== createPath(start.location)) follow(current());
      return stop;
    }, []);

    return (
      <Router location={location} navigationType={action} navigator={history}>
        {children}
      </Router>
    );
  };
}
