import type { Manifest } from '@touchline/shared/contracts/releases/manifest';

/** The modules that the shell may ask a remote for: its pages and its fills. */
export const exposedModules = ({ routes, fills = [] }: Pick<Manifest, 'routes' | 'fills'>) =>
  [...routes, ...fills].flatMap(({ module }) => module ?? []);

/** Those that have opted in to being drawn on the server. */
export const serverModules = ({ routes, fills = [] }: Pick<Manifest, 'routes' | 'fills'>) => [
  ...new Set(
    exposedModules({
      routes: routes.filter(({ serverRendered }) => serverRendered),
      fills: fills.filter(({ serverRendered }) => serverRendered),
    }),
  ),
];
