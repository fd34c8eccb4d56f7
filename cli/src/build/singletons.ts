import type { Plugin } from 'esbuild';
import { installedVersion } from '../workspace';

const SHARED = '@touchline/shared';

/** The modules that the shell provides and no remote carries, each with the package that versions it. */
export const SINGLETONS: Record<string, string> = {
  react: 'react',
  'react/jsx-runtime': 'react',
  'react-dom': 'react-dom',
  // Shared so that `dev --site` can swap the renderer for its development build.
  'react-dom/client': 'react-dom',
  '@tanstack/react-query': '@tanstack/react-query',
  [`${SHARED}/api`]: SHARED,
  [`${SHARED}/router`]: SHARED,
  [`${SHARED}/session`]: SHARED,
  [`${SHARED}/slots`]: SHARED,
};

/** Our own singletons are also matched export by export; a library is matched by its version alone. */
export const isOwnSingleton = (name: string) => SINGLETONS[name] === SHARED;

export function singletonVersion(name: string, appDirectory: string): string {
  return installedVersion(SINGLETONS[name] ?? name, appDirectory);
}

/** The versions of a singleton that an app built now can run on. */
export function singletonRange(name: string, appDirectory: string): string {
  const [major = '0', minor = '0'] = singletonVersion(name, appDirectory).split('.');
  return `^${major}.${minor}.0`;
}

/** Leaves the singletons out of a remote's bundle. */
export const withoutSingletons: Plugin = {
  name: 'without-singletons',
  setup(bundler) {
    const filter = new RegExp(`^(${Object.keys(SINGLETONS).join('|')})$`);
    bundler.onResolve({ filter }, () => ({ external: true, sideEffects: false }));
  },
};
